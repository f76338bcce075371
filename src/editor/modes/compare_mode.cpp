#include "editor/modes/compare_mode.h"

#include "view/scene_view.h"

namespace sinew {

void CompareMode::enter() {
    duel.emplace(session.scene(), session.liveWorld());
    sceneVersion = session.sceneVersion();
}

void CompareMode::addToPicture(const Frame&, const Params& params, std::vector<DrawList>& views) const {
    views.push_back(drawListOf(*scene(), duel->twinFrame(session.blend()), params, views[0].camera, seconds()));
}

Hud CompareMode::hud(const PanelInput& input) const {
    Hud hud = PlayMode::hud(input);
    hud.showsTally = false; // Each half has its own score.
    return hud;
}

} // namespace sinew
