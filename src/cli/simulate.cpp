#include "cli/console.h"
#include "cli/outputs.h"
#include "formats/csv/input_csv.h"
#include "formats/scene/scene_file.h"

namespace sinew {

int runSimulate(const SimulateOptions& options) {
    requireDistinctFiles({{"the scene", sceneFileOf(options.source)},
                          {"--input", options.input},
                          {"--record", options.outputs.take},
                          {"--trace", options.outputs.trace}});
    Warnings warnings;
    const auto scene = openScene(options.source, warnings);
    World world = makeWorld(*scene, withSettings(scene->spec, scene->params, options.settings));
    const auto script = options.input.empty() ? std::nullopt : std::optional(InputScript(options.input));
    Outputs outputs(options.outputs, *scene, world, world.params.selected.actor);
    printWarnings(warnings);

    const std::int64_t ticks = std::llround(options.seconds * ticksPerSecond);
    for (FrameClock clock; world.tick < ticks;) {
        for (int due = clock.advance(1 / options.framesPerSecond); due > 0 && world.tick < ticks; --due) {
            const TickInput input = script ? script->at(world.tick) : TickInput{};
            step(*scene, input, {}, world);
            outputs.append(input, {}, world.frame);
        }
    }
    outputs.finish();
    return Done;
}

} // namespace sinew
