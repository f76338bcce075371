#include "bench/benchmarks.h"
#include "formats/scene/scene_file.h"
#include "sandbox/sandbox_world.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// The creature's scene with no rivals, and with only its first school.
class SchoolRun {
public:
    SchoolRun(const SandboxScene& game, int count, float roamScale) {
        SandboxSpec spec = game.spec;
        spec.hunt.prey.resize(1);
        spec.hunt.prey[0].count = count;
        spec.hunt.prey[0].roam *= roamScale;
        spec.parameters["rivals.count"] = 0.0F;
        scene = buildScene(spec, game.models);
        world = makeWorld(*scene, scene->params);
        for (int second = 0; second < 10; ++second) // The school forms.
            playSecond();
    }

    void playSecond() {
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            step(*scene, {}, {}, world);
    }

private:
    std::shared_ptr<const SandboxScene> scene;
    SandboxWorld world;
};

} // namespace

void benchSchool() {
    Warnings warnings;
    const auto game = openScene("creature", warnings);
    fmt::print("| Roam volume | Tick with 100 fish, µs | With 1,000, µs | Ratio |\n|---|---|---|---|\n");
    const auto row = [&](const char* name, float smallScale, float largeScale) {
        SchoolRun small(*game, 100, smallScale);
        SchoolRun large(*game, 1000, largeScale);
        const std::vector<double> seconds =
            bestSeconds({[&] { small.playSecond(); }, [&] { large.playSecond(); }}, 15, Timing::Processor);
        fmt::print("| {} | {:.0f} | {:.0f} | {:.1f} |\n", name, 1e6 * seconds[0] / ticksPerSecond,
                   1e6 * seconds[1] / ticksPerSecond, seconds[1] / seconds[0]);
    };
    row("The same for both", 1, 1);
    row("The same, and a quarter as wide", 0.25F, 0.25F);
    row("In proportion to the fish", 1, std::cbrt(10.0F));
}

} // namespace sinew
