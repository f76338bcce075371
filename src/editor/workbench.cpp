#include "editor/workbench.h"

#include "authoring/fitting/fit_actor.h"
#include "cli/console.h"
#include "editor/open_session.h"
#include "formats/file/folders.h"
#include "formats/scene/scene_file.h"
#include "formats/take/take_library.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <utility>

namespace sinew {

Workbench::Workbench(Session opened, const std::string& source, const Warnings& warnings)
    : session(std::move(opened)), panels(builtInScenes, takesFolder()), recovery(recoveryFolder()),
      recent(recentFilesList()) {
    greet(source, warnings);
    listTakes();
}

void Workbench::withNotice(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        warn({error.what()});
    } catch (const Cancelled&) {
        panels.notices.tell("Cancelled; nothing was written.");
    }
}

void Workbench::warn(const Warnings& warnings) {
    for (const std::string& warning : warnings)
        panels.notices.warn(warning);
    printWarnings(warnings);
}

void Workbench::advance(double frameSeconds) {
    constexpr double keepInterval = 1; // Seconds; the most that a crash can lose.
    withNotice([&] { session.advance(frameSeconds); });
    withNotice([&] {
        std::visit([this](auto&& loaded) { this->adopt(std::forward<decltype(loaded)>(loaded)); },
                   loader.update(session.snapshot().scene->models, frameSeconds));
    });
    if (job && job->isDone())
        withNotice([&] { finishJob(); });
    if ((sinceKept += frameSeconds) >= keepInterval)
        withNotice([&] { keepUnsaved(); });
}

bool Workbench::isAtRest() const {
    const Review* review = session.review();
    const bool still = review != nullptr ? review->playback.paused && !review->isWorking()
                                         : session.study() != nullptr && session.studyCursor.paused;
    return still && !isBusy() && !timer && panels.notices.empty();
}

void Workbench::close() {
    leaveScene();
    if (const auto path = session.stopRecording())
        fmt::print("wrote {}\n", path->string());
}

Status Workbench::status() {
    const Review* review = session.review();
    return {.recordedSeconds = session.recordedSeconds(),
            .hasTake = session.hasTake(),
            .playing = review != nullptr,
            .takeDiffers = !session.liveValuesNotInTake().empty(),
            .autopilotHeld = session.steering.isAutopilotHeld(),
            .steering = session.steering.isSteering(),
            .freeCamera = camera.isFree(),
            .hasCreature = session.scene().firstHunter() >= 0,
            .duelling = session.duel() != nullptr,
            .studying = session.study() != nullptr,
            .paused = review != nullptr && review->playback.paused,
            .editing = session.isEditing(),
            .rigging = session.isEditing() && panels.rigging,
            .sceneVersion = session.sceneVersion(),
            .timing = timer.has_value(),
            .captured = captured,
            .canUndo = review != nullptr ? review->steps.canUndo() : session.undoHistory().canUndo(),
            .canRedo = review != nullptr ? review->steps.canRedo() : session.undoHistory().canRedo(),
            .unsavedScene = recovery.offer() ? std::optional(describeCopy(*recovery.offer())) : std::nullopt,
            .reading = loader.reading(),
            .recentFiles = recent.files(),
            .takeName = takeName,
            .job = job || film ? std::optional(JobStatus{jobLabel, job ? job->progress.share() : film->share()})
                               : std::nullopt,
            .preferences = preferences};
}

void Workbench::carryOut(const Request& request) {
    withNotice([&] { std::visit([this](const auto& each) { this->perform(each); }, request); });
}

void Workbench::perform(const Setting& setting) {
    const bool viewing = setting.key == "camera" && !session.isLive();
    if (setting.key == "camera")
        camera.useAngle(viewing ? std::get<std::string>(setting.value) : "");
    if (!viewing)
        session.edit(setting);
}

void Workbench::endRecordingForEdit() {
    if (session.recordedSeconds())
        panels.notices.tell("A take cannot hold an edit of the scene, so the recording has ended.");
    stopRecording();
}

void Workbench::perform(const SceneEdit& edit) {
    endRecordingForEdit();
    session.editScene(edit);
}

void Workbench::perform(const RigEdit& edit) {
    endRecordingForEdit();
    const Snapshot now = session.snapshot();
    if (edit.refit == RigEdit::Refit::None) {
        SceneSpec spec = now.scene->spec;
        spec.actors[edit.index] = edit.actor;
        return session.editScene({std::move(spec), now.params.selected});
    }
    const auto& model = now.scene->models.at(edit.actor.model);
    ActorSpec actor =
        edit.refit == RigEdit::Refit::Everything ? placeActor(edit.actor, *model, readRig(*model)) : edit.actor;
    if (edit.refit != RigEdit::Refit::Stances)
        actor.colliders.clear();
    session.refit(sceneForActor(now.scene->spec.name, actor, model, builtInStock()));
}

void Workbench::perform(TuneJob search) {
    search.take = session.lastTake();
    startJob("Searching",
             [search, scene = session.sharedScene(), params = session.params()](Progress& progress) -> Sequel {
                 return [result = tune(search, *scene, params, progress)](Workbench& bench) {
                     bench.panels.tuner.result = result;
                     bench.panels.notices.tell("The search has ended; its result is in the Tuner tab.");
                 };
             });
}

void Workbench::perform(const Playback& playback) {
    if (Review* review = session.review(); review != nullptr && review->playback.length() == playback.length())
        review->playback = playback;
}

} // namespace sinew
