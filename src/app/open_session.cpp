#include "app/open_session.h"

#include "cli/console.h"
#include "io/folders.h"
#include "io/scene_file.h"
#include "motion/input_error.h"
#include "take/resimulation.h"

#include <fmt/chrono.h>

namespace sinew {
namespace {

Path resimulate(const Take& take, const std::vector<Setting>& changes, const Path& path) {
    Resimulation run(take, changes);
    TakeWriter writer(path, *take.scene, run.world());
    while (run.advance())
        writer.append(run.input(), run.edits(), run.world().frame);
    writer.finish();
    return path;
}

// A change to the motion, or --record, makes a new take and plays that.
Session openTake(const WindowOptions& options, Warnings& warnings) {
    Take take = readTake(options.source, Meshes::Load, warnings);
    const std::vector<Setting> changes = parseSettings(take.scene->spec, take.start.params, options.settings);
    if (!options.take.empty() || affectMotion(changes)) {
        const Path path = options.take.empty() ? newTakePath(take.scene->spec.name) : Path(options.take);
        Warnings repeated;
        take = readTake(resimulate(take, changes, path), Meshes::Load, repeated);
    }
    Session session(std::move(take));
    for (const Setting& change : changes)
        if (!findParameter(change.key).affectsMotion())
            session.edit(change);
    return session;
}

} // namespace

Session openSession(const WindowOptions& options, Warnings& warnings) {
    requireDistinctFiles({{"the file being opened", sceneFileOf(options.source)}, {"--record", options.take}});
    if (isTakeFile(options.source))
        return openTake(options, warnings);
    const auto scene = openScene(options.source, warnings);
    Session session(scene, withSettings(scene->spec, scene->params, options.settings));
    if (!options.take.empty())
        session.startRecording(options.take);
    return session;
}

Path newTakePath(const std::string& sceneName) {
    std::error_code error;
    if (create_directories(takesFolder(), error); error)
        throw InputError(fmt::format("{}: cannot be made: {}", takesFolder().string(), error.message()));
    const std::string stem =
        fmt::format("{}-{:%Y%m%d-%H%M%S}", asFileName(sceneName), fmt::localtime(std::time(nullptr)));
    Path path = takesFolder() / (stem + ".take");
    for (int copy = 2; exists(path, error); ++copy)
        path.replace_filename(fmt::format("{}-{}.take", stem, copy));
    return path;
}

} // namespace sinew
