#pragma once

#include "editor/commands/event.h"
#include "editor/panels/widgets/widgets.h"
#include "editor/session/session.h"
#include "view/camera_rig.h"

namespace sinew {

// Sends the pointer to the driven actor or the camera while it is over the picture, and to neither while it works a
// panel.
class PointerRouter {
public:
    // `view` is the picture, or empty while a menu or a dialog is open. `steered` is null in a mode in which the mouse
    // drives no actor.
    void route(const Event& event, const Area& view, Session* steered, CameraRig& camera);

    // Whether the mouse is over the picture, or has left the window: either way, it is not working a panel.
    [[nodiscard]] bool isFree(const Area& view) const {
        return drag == Drag::None && view.size().y > 0 && (!position || isOver(view));
    }

    float sensitivity = 1;
    bool captured = false; // A captured pointer counts as over the picture wherever it is.

private:
    // A press of the right button is undecided until the mouse moves, which orbits, or it is let go, which grips.
    enum class Drag { None, Panel, Undecided, Orbit, Pan };

    [[nodiscard]] bool isOver(const Area& view) const {
        return position && (captured || view.contains(position->x, position->y));
    }
    void move(vec2 to, const Area& view, Session* steered, CameraRig& camera);
    void press(const Event& event, const Area& view, Session* steered);
    void release(Session* steered);

    std::optional<vec2> position;
    vec2 sincePress{0}; // How far an undecided press has moved, in heights of the picture.
    Drag drag = Drag::None;
};

} // namespace sinew
