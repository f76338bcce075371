#include "editor/session/open_session.h"

#include "cli/console.h"
#include "formats/scene/scene_file.h"
#include "take/resimulation.h"

namespace sinew {
namespace {

// Values given with --set are tried on the take. With --record, the result is written as a new take and played.
OpenedSource openTake(const WindowOptions& options) {
    Warnings warnings;
    Take take = readTake(options, Meshes::Load, warnings);
    const std::vector<Setting> changes = parseSettings(*take.scene, take.start.params, options.settings);
    if (!options.take.empty()) {
        checkWritable(options.take, FileKind::Take);
        Progress unwatched;
        take = resimulate(take, changes);
        writeTake(take, options.take, unwatched);
    }
    const auto shared = std::make_shared<const Take>(std::move(take));
    return {options.source, Session(shared->scene, shared->start.params), warnings, shared, changes};
}

} // namespace

OpenedSource openSession(const WindowOptions& options) {
    requireDistinctFiles({{"the file being opened", sceneFileOf(options.source)}, {"--record", options.take}});
    if (isTakeFile(options.source))
        return openTake(options);
    Warnings warnings;
    const auto scene = openScene(options, warnings);
    Session session(scene, withSettings(*scene, scene->params, options.settings));
    if (!options.take.empty())
        session.startRecording(options.take);
    return {options.source, std::move(session), warnings};
}

} // namespace sinew
