#include "analysis/hunt.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "formats/scene/json_fields.h"
#include "formats/scene/scene_file.h"

namespace sinew {

int runHunt(const HuntOptions& options) {
    Warnings warnings;
    const auto scene = openScene(options.source, warnings);
    const HuntReport report = runHuntTrials(*scene, withSettings(scene->spec, scene->params, options.settings),
                                            options.strikes, options.seed);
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
