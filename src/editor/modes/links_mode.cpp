#include "editor/modes/links_mode.h"

#include "editor/panels/spoken_names.h"

#include <fmt/format.h>

namespace sinew {

void LinksMode::enter() {
    session.steering.hold(session.cursor());
    panel = {};
}

void LinksMode::advance(double frameSeconds) {
    if (!panel.picked())
        session.advance(frameSeconds);
}

bool LinksMode::perform(Command command) {
    if (command == Command::DeleteSelected)
        panel.deleteSelected();
    return command == Command::DeleteSelected || (command == Command::BackToLive && panel.cancelPick());
}

void LinksMode::chooseOverlays(ShowParams& show) const {
    show.surface = show.reach = show.target = false;
    show.links = true;
}

Hud LinksMode::hud(const PanelInput& input) const {
    using enum Command;
    if (const std::optional<Follower>& follower = panel.picked())
        return {fmt::format("Click what {} should follow.",
                            spokenEffector(input.scene, follower->actor, follower->effector)),
                {{{PickLink}, "a joint, a body or a prop"}, {{BackToLive}, "cancel"}},
                false};
    Hud hud{"Links. Click a green dot to choose the effector that will follow.",
            {{{PickLink}, "an effector"}, {{Undo}, "undo"}, {{ToggleLinks}, "back to play"}},
            false};
    if (panel.hasSelection())
        hud.hints.insert(hud.hints.begin() + 1, {{{DragPoint}, "the offset"}, {{DeleteSelected}, "remove"}});
    return hud;
}

void LinksMode::drawEditor(const Area& view, const PanelInput& input, Requests& requests) {
    const PosedFrame posed(input.scene, input.frame);
    SceneEdit change(input.scene, input.params.selected);
    ImGui::BeginChild("links");
    const bool changed = panel.drawPanel(input, posed, change.spec);
    ImGui::EndChild();
    if (panel.drawInPicture(view, input, posed, change.spec) || changed)
        requests.edit(std::move(change));
}

} // namespace sinew
