#include "bench/benchmarks.h"
#include "formats/scene/scene_file.h"
#include "sandbox/crowd.h"

#include <fmt/format.h>

namespace sinew {

// The game's whole tick for each: clip, arch, neck with its obstacles, strike, five spring chains, and a fish.
void benchCrowd() {
    Warnings warnings;
    const auto game = openScene("creature", warnings);
    SandboxSpec spec = game->spec;
    spec.props.clear();
    spec.hunt.prey.resize(1);
    spec.hunt.prey[0].count = 1;
    spec.hunt.prey[0].position = {0, 0.5F, 5};
    spec.hunt.prey[0].roam = vec3(1);
    spec.parameters = {{"rivals.count", 0.0F}, {"prey.flee_distance", 0.0F}, {"prey.respawn_time", 0.0F}};
    const auto scene = buildScene(spec, game->models);

    fmt::print("Each tracks a moving cursor and strikes every two seconds, on {} threads\n\n",
               std::thread::hardware_concurrency());
    fmt::print(
        "| Creatures | Tick, ms | A creature, µs | Times real time | Hits | Misses |\n|---|---|---|---|---|---|\n");
    for (const size_t count : {100, 1000, 10'000}) {
        Crowd crowd(scene, scene->params, count);
        std::vector<TickInput> inputs(count);
        size_t tick = 0;
        const auto twoSeconds = [&] {
            for (int left = 2 * ticksPerSecond; left > 0; --left, ++tick) {
                for (size_t index = 0; index < count; ++index) {
                    const size_t own = tick + 37 * index;
                    const float time = static_cast<float>(own % 24'000) * tickSeconds;
                    inputs[index] = {0.5F + 0.4F * vec2(std::sin(pi * time), std::cos(0.7F * pi * time)), true,
                                     own % (2 * ticksPerSecond) == 0};
                }
                crowd.step(inputs);
            }
        };
        const double seconds = bestSeconds({twoSeconds}, count > 1000 ? 1 : 5)[0] / (2 * ticksPerSecond);
        glm::ivec2 tally(0);
        for (const SandboxWorld& world : crowd.members())
            tally += glm::ivec2(world.frame.actors[0].hits, world.frame.actors[0].misses);
        fmt::print("| {} | {:.2f} | {:.1f} | {:.2f} | {} | {} |\n", count, 1e3 * seconds,
                   1e6 * seconds / static_cast<double>(count), tickSeconds / seconds, tally.x, tally.y);
    }
}

} // namespace sinew
