#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "formats/file/output_file.h"
#include "formats/file/paths.h"
#include "formats/gltf/gltf_limits.h"
#include "formats/scene/scene_file.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

namespace sinew {

int runTemplate(const TemplateOptions& options) {
    const Path modelPath = Path(options.folder) / (options.kind + ".glb");
    const Path scenePath = Path(options.folder) / (options.kind + ".json");
    std::error_code error;
    for (const Path& path : {modelPath, scenePath})
        if (std::filesystem::exists(path, error))
            throw InputError(path.string() + ": it is already there, and a template replaces nothing");
    if (std::filesystem::create_directories(options.folder, error); error)
        throw InputError(fmt::format("{}: cannot be made: {}", options.folder, error.message()));

    Warnings warnings;
    const auto scene = openScene(options.kind, warnings);
    SandboxScene copy = *scene;
    ActorSpec& actor = copy.spec.actors.front();
    runWithProgress("Writing", [&](Progress&) {
        checkWritable(scenePath, FileKind::Scene);
        writeFile(modelPath, readFile(actor.model, GltfLimits{}.bytes), FileKind::Model);
        actor.model = realPath(modelPath).string();
        actor.fades.clear(); // They name the stand-in's materials, which the user's mesh will not have.
        saveScene(copy, scene->params, scenePath);
    });
    fmt::print("Wrote {} and {}\n", modelPath.string(), scenePath.string());
    return Done;
}

} // namespace sinew
