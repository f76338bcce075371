#include "authoring/fitting/rig_report.h"
#include "authoring/fitting/swap_model.h"
#include "cli/console.h"
#include "editor/open_session.h"
#include "editor/workbench.h"
#include "formats/file/folders.h"
#include "formats/scene/scene_file.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <utility>

// The members of Workbench that open, reload, save and recover scenes.
namespace sinew {

void Workbench::greet(const std::string& source, const Warnings& warnings) {
    const bool isUsers = sceneFileOf(source) == source && folderOf(source) != realPath(recoveryFolder());
    if (isUsers) {
        panels.files.startIn(folderOf(source));
        recent.add(source);
    }
    sceneFile = isUsers && isSceneFile(source) ? realPath(source) : Path();
    fileName = !sceneFile.empty() ? Path(source).filename().string() : asFileName(session.scene().spec.name) + ".json";
    bareModel = isUsers && !isSceneFile(source) && session.review() == nullptr;
    takeName = Path(fileName).stem().string();
    if (session.review() != nullptr)
        takeName = Path(source).stem().string();
    panels.tuner = {};
    panels.rig.open(bareModel);
    if (bareModel)
        panels.notices.tell(rigSummary(session.scene().actors.front()) + ". Press B to see or correct its set-up.");
    if (std::error_code ignored; bareModel && exists(Path(source).replace_extension(".json"), ignored))
        panels.notices.tell(
            fmt::format("This is a fresh set-up. For one that you saved, open {}.json, which lies beside it.",
                        Path(source).stem().string()));
    keptChanges = session.changeCount();
    saved = session.snapshot();
    reloaded.clear();
    loader.watch(saved.scene->models);
    warn(warnings);
}

void Workbench::adopt(OpenedSource&& opened) {
    stopRecording();
    leaveScene();
    recovery.leaveScene();
    session = std::move(opened.session);
    camera = {};
    greet(opened.source, opened.warnings);
}

void Workbench::adopt(ReloadedModel&& newer) {
    const Snapshot old = session.snapshot();
    const std::string name = Path(newer.path).filename().string();
    Warnings warnings = newer.model->warnings;
    // An automatic set-up that the user has not touched is better made again than carried over.
    const bool untouched = bareModel && old.scene == saved.scene && old.scene->spec.actors.front().model == newer.path;
    std::shared_ptr<const Scene> scene;
    try {
        scene = untouched ? sceneForModel(old.scene->spec.name, newer.path, newer.model, builtInStock())
                          : swapModel(*old.scene, newer.path, newer.model, warnings);
    } catch (const InputError& error) {
        warnings.push_back(fmt::format("{} was not reloaded: {}", name, error.what()));
        return warn(warnings);
    }
    if (warnings.size() > newer.model->warnings.size()) // Once the joints are back, undo restores what named them.
        session.markUndoStep();
    endRecordingForEdit();
    session.swapScene(scene, untouched ? Session::Fit::Fresh : Session::Fit::Kept);
    if (isSameWork(old, saved) && warnings.empty())
        saved = session.snapshot();
    else if (untouched)
        saved.scene = scene;
    reloaded[newer.path] = newer.model;
    panels.notices.tell("Reloaded " + name);
    warn(warnings);
}

// Undo goes back in the user's edits, not in their exports.
Snapshot Workbench::withNewestModels(Snapshot state) const {
    Warnings told;
    for (const auto& [path, model] : reloaded)
        if (state.scene->models.contains(path) && state.scene->models.at(path) != model)
            state.scene = swapModel(*state.scene, path, model, told);
    return state;
}

// It is always the live scene that is saved, never a take's older one; but what is being tried on a take goes in.
void Workbench::perform(const SaveRequest& request) {
    if (session.review() != nullptr && !session.review()->isCurrent())
        throw InputError("the changes are still being simulated; save once they show");
    session.keepChanges();
    const Snapshot now = session.snapshot();
    const bool backedUp = saveScene(now.scene->spec, now.params, request.path);
    panels.notices.tell(fmt::format("Saved {}{}", request.path,
                                    backedUp ? ". Its comments are in the old file, which now ends in .bak." : ""));
    recent.add(request.path);
    sceneFile = realPath(request.path);
    fileName = sceneFile.filename().string();
    bareModel = false;
    keptChanges = session.changeCount();
    saved = now;
    recovery.saved();
}

void Workbench::leaveScene() {
    withNotice([&] { session.salvageChanges(); });
    withNotice([&] { keepUnsaved(); });
}

void Workbench::keepUnsaved() {
    if (std::exchange(keptChanges, session.changeCount()) == session.changeCount())
        return;
    sinceKept = 0;
    const Snapshot now = session.snapshot();
    if (isSameWork(now, saved))
        recovery.saved();
    else
        recovery.keep(now.scene->spec, now.params);
}

// It is still unsaved, so it is kept again before the old copy goes.
void Workbench::restoreUnsaved() {
    if (const std::optional<Path> copy = recovery.offer()) {
        Warnings warnings;
        Session opened = openSession({{copy->string()}}, warnings);
        adopt(OpenedSource{copy->string(), std::move(opened), warnings});
        recovery.keep(session.scene().spec, session.params());
        recovery.discard(*copy);
        saved = {};
    }
}

} // namespace sinew
