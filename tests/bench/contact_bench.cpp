#include "bench/benchmarks.h"
#include "formats/scene/scene_file.h"
#include "scene/world.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr float pushingDistance = 0.62F; // Metres from one person to the one that it pushes.

// Copies of the built-in character, each rubbing and shoving with both hands at whoever stands ahead of it.
class Throng : public SceneClient {
public:
    Throng(const SandboxScene& playedScene, const std::vector<Transform>& roots)
        : scene(playedScene), world(restWorld(scene, {})) {
        removeActor(world);
        for (const Transform& root : roots)
            addActor(scene, 0, root, world);
        run(settlingTicks);
    }

    void run(int count) {
        for (; count > 0; --count)
            step(scene, {}, *this, world);
    }

    // The mean number of effectors that press on another body, over two seconds.
    double touchesPerTick() {
        constexpr int ticks = 2 * ticksPerSecond;
        const auto isMade = [](const Touch& touch) { return touch.body != noBody; };
        double touches = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            run(1);
            for (const ActorInstance& actor : world.actors)
                for (const EffectorState& effector : actor.state.effectors)
                    touches += std::ranges::any_of(effector.contact.touches, isMade) ? 1 : 0;
        }
        return touches / ticks;
    }

    void beforeActor(int actor, ActorInput& input) override {
        for (const int side : {leftSide, rightSide}) {
            const float phase = pi * tickSeconds * static_cast<float>(world.tick + 37 * (2 * actor + side));
            const vec3 goal(0.08F * outward(side).x + 0.03F * std::cos(phase), 1.2F + 0.1F * std::sin(phase),
                            0.5F + 0.08F * std::sin(2 * phase));
            hands[side] = {.effector = handEffectors[side], .goal = Goal{world.frame.actors[actor].root.point(goal)}};
        }
        input.effectors = hands;
    }
    void afterActor(int, const ActorEvents&) override {}
    void moveProps() override {}
    [[nodiscard]] LinkParams linkParams(const Link&) const override { return {}; }

private:
    const SandboxScene& scene;
    World world;
    std::array<int, 2> handEffectors{scene.actors[0].findEffector("left_hand"),
                                     scene.actors[0].findEffector("right_hand")};
    std::array<EffectorInput, 2> hands;
};

// Files of `depth` people, each behind the next, of whom the first turns to face the second. `spacing` is the metres
// between files, of which `across` stand abreast.
std::vector<Transform> filesOfPeople(int count, int depth, int across, float spacing) {
    std::vector<Transform> roots;
    for (int index = 0; index < count; ++index) {
        const glm::ivec3 cell(index / depth % across, index % depth, index / depth / across);
        const vec3 place = vec3(cell) * vec3(spacing, pushingDistance, spacing);
        roots.push_back({{place.x, 0, place.y + place.z}, glm::angleAxis(cell.y == depth - 1 ? pi : 0, upAxis)});
    }
    return roots;
}

} // namespace

// Each actor has its whole tick: clip, two goals, contact, fingers, face and scarf.
void benchContact() {
    const SandboxScene& character = *builtInStock().character;
    SandboxSpec spec = character.spec;
    spec.props.clear();
    spec.stances.resize(1);
    spec.stances[0].props.clear();
    spec.stances[0].links.clear();
    const auto scene = buildScene(spec, character.models);

    const std::vector<std::pair<const char*, std::vector<Transform>>> crowds{
        {"50, packed in files 0.8 m apart", filesOfPeople(50, 10, 5, 0.8F)},
        {"50, in pairs 5 m apart", filesOfPeople(50, 2, 5, 5)},
        {"500, in pairs 5 m apart", filesOfPeople(500, 2, 16, 5)}};
    std::vector<std::unique_ptr<Throng>> throngs;
    std::vector<std::function<void()>> jobs;
    constexpr int actorTicks = 12'000; // In each round, so that every round is about as long.
    for (const auto& crowd : crowds) {
        Throng* throng = throngs.emplace_back(std::make_unique<Throng>(*scene, crowd.second)).get();
        jobs.emplace_back(
            [throng, ticks = actorTicks / std::ssize(crowd.second)] { throng->run(static_cast<int>(ticks)); });
    }
    const std::vector<double> seconds = bestSeconds(jobs, 8, Timing::Processor);

    fmt::print("| People, on one core | Touches a tick | Tick, ms | A person, µs | Times real time "
               "|\n|---|---|---|---|---|\n");
    for (size_t index = 0; index < crowds.size(); ++index) {
        const double each = seconds[index] / actorTicks;
        const double tick = each * static_cast<double>(crowds[index].second.size());
        fmt::print("| {} | {:.0f} | {:.2f} | {:.1f} | {:.2f} |\n", crowds[index].first,
                   throngs[index]->touchesPerTick(), 1e3 * tick, 1e6 * each, tickSeconds / tick);
    }
    fmt::print("\n500 in pairs cost {:.1f} times what 50 do\n", 10 * seconds[2] / seconds[1]);
}

} // namespace sinew
