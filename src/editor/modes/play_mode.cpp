#include "editor/modes/play_mode.h"

#include <fmt/format.h>

namespace sinew {

namespace {

std::string playHeadline(const PanelInput& input, bool steering) {
    const Status& status = input.status;
    const Actor& driven = input.scene.actors[input.frame.selected.actor];
    const std::string& name = input.scene.spec.actors[input.frame.selected.actor].name;
    if (!driven.body && !driven.neck)
        return fmt::format(
            "Each of this model's clips is a stance. To drive it with the mouse, press {} and choose its joints.",
            keysOf(Command::ToggleRig, status));
    if (status.pointerCaptured)
        return fmt::format("The pointer is captured. {} lets it go.", keysOf(Command::BackToLive));
    if (steering)
        return fmt::format("You drive the {}", name);
    return fmt::format("The {} is on autopilot. {} to take over.", name,
                       status.autopilotHeld ? "Press " + keysOf(Command::ToggleAutopilot, status) : "Move the mouse");
}

} // namespace

Hud PlayMode::hud(const PanelInput& input) const {
    using enum Command;
    const Scene& shown = input.scene;
    const int selected = input.frame.selected.actor;
    const Actor& driven = shown.actors[selected];
    const bool drivable = driven.body || driven.neck;
    Hud hud{playHeadline(input, session.steering.isSteering())};
    const auto hintIf = [&](bool wanted, Command command, std::string effect) {
        if (wanted)
            hud.hints.push_back({{command}, std::move(effect)});
    };
    hintIf(driven.swims, Swim, "swim");
    hintIf(driven.swims, RiseAndDive, "up, down");
    hintIf(drivable, Steer, "move");
    hintIf(input.status.hasCreature, Strike, "strike");
    hintIf(shown.actors.size() > 1, NextActor, shown.spec.actors[(selected + 1) % shown.actors.size()].name);
    hintIf(drivable, ToggleAutopilot, input.status.autopilotHeld ? "take over" : "autopilot");
    hintIf(driven.body.has_value(), ToggleEditor, "edit");
    hintIf(true, ToggleRig, "rig");
    hintIf(driven.neck.has_value(), ToggleCompare,
           input.status.mode == ModeKind::Compare ? "one solver" : "compare solvers");
    hintIf(driven.neck.has_value(), NextMap, "reach map");
    return hud;
}

} // namespace sinew
