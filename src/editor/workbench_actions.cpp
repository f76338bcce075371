#include "editor/workbench.h"
#include "formats/file/folders.h"
#include "formats/take/take_library.h"

#include <cassert>

// The members of Workbench that carry out a key or a menu item.
namespace sinew {

void Workbench::performOnTake(Action action) {
    using enum Action;
    Review* review = session.review();
    if (review == nullptr)
        return;
    Playback& playback = review->playback;
    switch (action) {
    case MarkIn:
        return playback.markIn(playback.tick());
    case MarkOut:
        return playback.markOut(playback.tick());
    case TakeOver:
        return takeOver();
    case KeepChanges:
        session.keepChanges();
        return panels.notices.tell("Kept in the scene. Ctrl+S saves it.");
    case TryLiveValues:
        for (const Setting& setting : session.liveValuesNotInTake())
            review->change(setting);
        return;
    case SaveResult:
        return saveTake(*review->shown().take, review->scene().spec.name + "-changed");
    case DiscardChanges:
        return review->discard();
    case Undo:
        return review->undo();
    case Redo:
        return review->redo();
    default:
        assert(false && "not an action on a take");
    }
}

void Workbench::restore(const std::optional<Snapshot>& state) {
    if (state && state->scene != session.snapshot().scene)
        withNotice([&] { endRecordingForEdit(); });
    if (state)
        session.restore(withNewestModels(*state));
}

void Workbench::perform(Action action) {
    using enum Action;
    switch (action) {
    case AskToOpen:
        return panels.files.askToOpen();
    case AskToSave:
        return panels.files.askToWrite(
            "Save the scene", fileName, [](const std::string& path) { return SaveRequest{path}; }, sceneFile);
    case AskToExportHeader:
        return panels.files.askToWrite("Export a C++ header", "tuning.h",
                                       [](const std::string& path) { return ExportRequest{path}; });
    case ToggleCosts:
        return timer ? timer.reset() : void(timer.emplace());
    case ToggleHelp:
        panels.showsHelp = !panels.showsHelp;
        return;
    case TogglePanels: {
        constexpr const char* wayBack = "H brings the panels back.";
        panels.hidden = !panels.hidden;
        return panels.hidden ? panels.notices.tell(wayBack) : panels.notices.withdraw(wayBack);
    }
    case ToggleCapture:
        captured = !captured;
        return;
    case NextMap:
        return perform(Setting{
            "show.map",
            std::string(
                mapColouringNames[(static_cast<size_t>(session.params().show.map) + 1) % mapColouringNames.size()])});
    case Quit:
        quitting = true;
        return;
    case ToggleRecording:
        if (session.recordedSeconds())
            return perform(TogglePlayback);
        return session.startRecording(newTakePath(takesFolder(), session.scene().spec.name));
    case TogglePlayback:
        stopRecording();
        if (session.hasTake())
            return session.togglePlayback();
        if (panels.takes.takes.empty())
            return panels.notices.tell("There is no take yet. R records one.");
        return perform(TakeRequest{TakeRequest::Kind::Play, panels.takes.takes.front()});
    case TogglePause:
        return session.togglePause();
    case StepBack:
    case StepForward:
        return session.stepBy(action == StepBack ? -1 : 1);
    case BackToLive:
        if (std::exchange(captured, false) || std::exchange(panels.showsHelp, false))
            return;
        return session.duel() != nullptr ? session.toggleDuel() : session.backToLive();
    case ToggleDuel:
        return session.toggleDuel();
    case ToggleStudy:
        return session.toggleStudy();
    case ToggleAutopilot:
        return session.steering.toggleAutopilot(session.cursor());
    case ToggleFreeCamera:
        return camera.isFree() ? camera.useAngle("") : camera.orbit(vec2(0));
    case Search:
        if (session.isEditing())
            session.toggleEditing();
        panels.page = Panels::Page::Parameters;
        return panels.parameters.focusSearch();
    case ToggleEditor:
    case ToggleRig:
        if (action == ToggleRig && session.review() != nullptr) // A take is bound to the rig that it was made with.
            session.backToLive();
        if (std::exchange(panels.rigging, action == ToggleRig) == (action == ToggleRig) || !session.isEditing())
            session.toggleEditing();
        return;
    case DeletePoint:
        if (session.isEditing() && !panels.rigging)
            panels.editor.deleteSelectedPoint();
        return;
    case Undo:
    case Redo:
        if (status().rigging && panels.rig.giveUpDraft())
            return;
        return session.review() != nullptr ? performOnTake(action)
                                           : restore(action == Undo ? session.undo() : session.redo());
    case MarkIn:
    case MarkOut:
    case TakeOver:
    case KeepChanges:
    case TryLiveValues:
    case SaveResult:
    case DiscardChanges:
        return performOnTake(action);
    case SaveRecent:
        return saveRecent();
    case ShowTakes:
        return showTakes();
    case CancelJob:
        film.reset();
        return job ? job->progress.cancel() : void();
    case RestoreUnsaved:
        return restoreUnsaved();
    case DiscardUnsaved:
        return recovery.discard(recovery.offer().value_or(Path()));
    }
}

} // namespace sinew
