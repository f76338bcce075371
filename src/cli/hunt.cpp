#include "cli/commands.h"
#include "cli/console.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_file.h"
#include "hunt/trials.h"
#include "motion/core/input_error.h"

namespace sinew {

int runHunt(const HuntOptions& options) {
    Warnings warnings;
    const auto scene = openScene(options, warnings);
    const Params params = withSettings(*scene, scene->params, options.settings);
    const HuntTrials trials = inContext(options.source, [&] { return HuntTrials(*scene, params.selected); });
    const HuntReport report =
        trials.run(resolvedParams(scene->actors[scene->firstStriker()], params), options.strikes, options.seed);
    printWarnings(warnings);
    if (options.json) {
        fmt::print("{}", tidyJson({{"strikes", report.strikes},
                                   {"hits", report.hits},
                                   {"median_seconds", toJson(report.medianSeconds)},
                                   {"worst_bend_degrees", report.worstBendDegrees},
                                   {"self_intersections", report.selfIntersections}}));
        return Done;
    }
    fmt::print("{} hits in {} strikes", report.hits, report.strikes);
    if (report.medianSeconds)
        fmt::print(", in a median of {:.3f} s", *report.medianSeconds);
    fmt::print("; worst bend {:.1f} degrees; {} self-intersections\n", report.worstBendDegrees,
               report.selfIntersections);
    return Done;
}

} // namespace sinew
