#include "editor/pointer_router.h"

#include "editor/session/player_actions.h"

namespace sinew {
namespace {

constexpr float controlSpan = 0.65F; // The share of the picture's height that crosses control space.
constexpr float orbitSpan = 3.5F;    // Radians for the picture's height.
constexpr float clickSlack = 0.02F;  // The share of the picture's height that a right click may move.

} // namespace

void PointerRouter::route(const Event& event, const Area& view, Session* steered, CameraRig& camera) {
    using enum Event::Kind;
    if (event.kind == Move)
        move(event.amount, view, steered, camera);
    else if (event.kind == Leave && drag == Drag::None)
        position.reset();
    else if (event.kind == Wheel && isOver(view))
        camera.zoom(std::pow(0.88F, event.amount.y));
    else if (event.kind == Button && event.action == GLFW_PRESS)
        press(event, view, steered);
    else if (event.kind == Button)
        release(steered);
}

// Moves are relative, so that the cursor is clamped in control space and the first move back from an edge counts.
void PointerRouter::move(vec2 to, const Area& view, Session* steered, CameraRig& camera) {
    const bool wasOver = isOver(view);
    const vec2 by = (to - position.value_or(to)) * vec2(1, -1) / std::max(view.size().y, 100.0F);
    position = to;
    if (drag == Drag::Undecided) {
        sincePress += by;
        if (glm::length(sincePress) > clickSlack) {
            drag = Drag::Orbit;
            camera.orbit(-orbitSpan * sincePress);
        }
    } else if (drag == Drag::Orbit)
        camera.orbit(-orbitSpan * by);
    else if (drag == Drag::Pan)
        camera.pan(-by);
    else if (drag == Drag::None && wasOver && isOver(view) && steered != nullptr)
        steered->steering.move(by * sensitivity / controlSpan, steered->cursor());
}

void PointerRouter::press(const Event& event, const Area& view, Session* steered) {
    const bool grips = steered != nullptr && canGrip(steered->scene(), steered->params().selected);
    sincePress = vec2(0);
    if (!isOver(view))
        drag = Drag::Panel;
    else if (event.code == GLFW_MOUSE_BUTTON_RIGHT)
        drag = (event.modifiers & GLFW_MOD_SHIFT) != 0 ? Drag::Pan : grips ? Drag::Undecided : Drag::Orbit;
    else if (event.code == GLFW_MOUSE_BUTTON_MIDDLE)
        drag = Drag::Pan;
    else if (event.code == GLFW_MOUSE_BUTTON_LEFT && steered != nullptr)
        steered->steering.click();
}

void PointerRouter::release(Session* steered) {
    if (drag == Drag::Undecided && steered != nullptr)
        steered->steering.pressGrip();
    drag = Drag::None;
}

} // namespace sinew
