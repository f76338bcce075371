#include "cli/console.h"
#include "cli/progress_line.h"
#include "formats/export/header_export.h"
#include "formats/file/output_file.h"
#include "formats/scene/scene_file.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <regex>

namespace sinew {

int runExport(const ExportOptions& options) {
    if (const Path extension = Path(options.output).extension(); extension != ".h" && extension != ".hpp")
        throw InputError(fmt::format("--output must end in .h or .hpp, and \"{}\" does not", options.output));
    if (options.space.size() > 200 || !std::regex_match(options.space, std::regex(R"([A-Za-z_]\w*(::[A-Za-z_]\w*)*)")))
        throw InputError(fmt::format("--namespace must be a C++ name, and \"{}\" is not", options.space));
    Warnings warnings;
    const auto scene = openScene(options, warnings);
    const std::string header =
        tuningHeader(*scene, withSettings(*scene, scene->params, options.settings), options.space);
    runWithProgress("Writing", [&](Progress&) { writeFile(options.output, header); });
    for (const ActorSpec& actor : scene->spec.actors)
        if (actor.kind == ActorKind::Clip &&
            (actor.trunk || !actor.limbs.empty() || !actor.chains.empty() || !actor.looks.empty()))
            warnings.push_back(
                fmt::format("\"{}\" is left out: a header holds only actors of the kinds body and neck", actor.name));
    printWarnings(warnings);
    fmt::print("wrote {}\n", options.output);
    return Done;
}

} // namespace sinew
