#include "editor/modes/study_mode.h"

#include "editor/panels/study_bar.h"
#include "view/study_overlay.h"

namespace sinew {

void StudyMode::enter() {
    sceneVersion = session.sceneVersion();
    cursor = {0, cursor.stepsPerSecond};
    solve();
}

void StudyMode::solve() {
    paramsVersion = session.paramsVersion();
    study.emplace(session.scene(), session.liveWorld(), session.params());
}

bool StudyMode::followSession() {
    if (sceneVersion != session.sceneVersion())
        return false;
    if (paramsVersion != session.paramsVersion())
        solve();
    return true;
}

Frame StudyMode::frame() const {
    Frame shown = session.liveWorld().frame;
    shown.actors.resize(session.scene().actors.size()); // Leaves out the rivals, which would block the view.
    shown.selected.effector = noEffector;               // The cameras of a tail would look away from the neck.
    study->pose(cursor.step(*study), shown);
    return shown;
}

bool StudyMode::perform(Command command) {
    if (command == Command::TogglePause) {
        cursor.paused = !cursor.paused;
    } else if (command == Command::StepBack || command == Command::StepForward) {
        const float by = command == Command::StepBack ? -1 : 1;
        cursor = {std::max(0.0F, static_cast<float>(cursor.step(*study)) + by), cursor.stepsPerSecond, true};
    } else {
        return false;
    }
    return true;
}

void StudyMode::addToPicture(const Frame& frame, const Params&, std::vector<DrawList>& views) const {
    addStudyOverlay(*study, cursor.step(*study), frame.actors[study->actor()].root, views[0].overlay);
}

Hud StudyMode::hud(const PanelInput&) const {
    using enum Command;
    return {"The classic solver, a step at a time",
            {{{TogglePause}, "pause"}, {{StepBack, StepForward}, "step"}, {{BackToLive}, "back to live"}}};
}

void StudyMode::drawBars(Area& view, const PanelInput& input, Requests& requests) {
    drawStudyBar(cutRowsFromBottom(view, 2), *study, cursor, input.status, requests);
}

} // namespace sinew
