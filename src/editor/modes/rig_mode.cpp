#include "editor/modes/rig_mode.h"

namespace sinew {

void RigMode::chooseOverlays(ShowParams& show) const {
    show.surface = show.reach = false;
    show.skeleton = true;
    show.colliders = show.colliders || panel.showsColliders();
}

Hud RigMode::hud(const PanelInput&) const {
    using enum Command;
    return {"The rig. Yellow joints have a role.",
            {{{PickJoint}, "a joint"}, {{Undo}, "undo"}, {{ToggleRig}, "back to play"}}};
}

void RigMode::drawEditor(const Area& view, const PanelInput& input, Requests& requests) {
    ImGui::BeginChild("rig");
    panel.drawPanel(input, requests);
    ImGui::EndChild();
    panel.drawInPicture(view, input, requests);
}

} // namespace sinew
