#include "editor/open_session.h"

#include "cli/console.h"
#include "formats/scene/scene_file.h"
#include "take/resimulation.h"

namespace sinew {
namespace {

// A change to the motion is tried on the take. With --record, it is made into a new take, and that is played.
Session openTake(const WindowOptions& options, Warnings& warnings) {
    Take take = readTake(options.source, Meshes::Load, warnings);
    const std::vector<Setting> changes = parseSettings(take.scene->spec, take.start.params, options.settings);
    if (!options.take.empty()) {
        checkWritable(options.take, FileKind::Take);
        Progress unwatched;
        take = resimulate(take, changes);
        writeTake(take, options.take, unwatched);
    }
    Session session(std::move(take));
    for (const Setting& change : changes)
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

} // namespace sinew
