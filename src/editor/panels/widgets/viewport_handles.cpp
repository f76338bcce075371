#include "editor/panels/widgets/viewport_handles.h"

#include "motion/core/capsule.h"
#include "scene/tidy.h"

#include <utility>

namespace sinew {
namespace {

constexpr float arrowLength = 3.6F; // Lines of text.
constexpr float grabDistance = 0.65F;
constexpr std::array axisColours{IM_COL32(240, 80, 70, 255), IM_COL32(110, 220, 80, 255), IM_COL32(80, 140, 255, 255)};
constexpr ImU32 edgeColour = IM_COL32(10, 14, 20, 220);

// An axis on screen, in pixels per metre. Zero if it points nearly at the eye, where dragging would be unstable.
vec2 axisOnScreen(const Projection& projection, vec3 point, int axis) {
    const auto here = projection.pixel(point);
    if (!here)
        return vec2(0);
    const float metresPerPixel =
        glm::distance(projection.pointAt(*here + vec2(1, 0), point), projection.pointAt(*here, point));
    const vec2 moved = (projection.pixel(point + mat3(10 * metresPerPixel)[axis]).value_or(*here) - *here) / 10.0F;
    return glm::length(moved) > 0.25F ? moved / metresPerPixel : vec2(0);
}

vec2 arrow(const Projection& projection, vec3 point, int axis) {
    return directionOr(axisOnScreen(projection, point, axis), vec2(0)) * em(arrowLength);
}

} // namespace

std::optional<vec2> Projection::pixel(vec3 point) const {
    const vec4 clip = toClip * vec4(point, 1);
    if (clip.w < 1e-4F)
        return std::nullopt;
    return fromGui(view.min) + (vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * fromGui(view.size());
}

vec3 Projection::pointAt(vec2 pixel, vec3 like) const {
    const glm::dmat4 exact(toClip);
    const glm::dvec4 clip = exact * glm::dvec4(like, 1);
    const glm::dvec2 across = (pixel - fromGui(view.min)) / fromGui(view.size()) * 2.0F - 1.0F;
    return glm::inverse(exact) * glm::dvec4(across.x * clip.w, -across.y * clip.w, clip.z, clip.w);
}

ViewportHandles::Outcome ViewportHandles::update(const Projection& projection, std::span<const Handle> handles) {
    if (selected >= std::ssize(handles))
        selected = -1;
    beginPictureWindow(projection.view);
    const vec2 mouse = fromGui(ImGui::GetMousePos());
    Outcome outcome;
    if (ImGui::IsItemActivated()) {
        press(projection, handles, mouse);
        if (!dragging && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            outcome.doubleClick = mouse;
    }
    outcome.held = dragging = dragging && selected >= 0 && ImGui::IsItemActive();
    outcome.moved =
        dragging && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) && fromGui(ImGui::GetIO().MouseDelta) != vec2(0);
    if (outcome.moved)
        drag(projection, handles[selected], mouse);
    draw(projection, handles);
    ImGui::End();
    return outcome;
}

// Where a handle and an axis arrow overlap, the handle is picked.
void ViewportHandles::press(const Projection& projection, std::span<const Handle> handles, vec2 mouse) {
    const int was = std::exchange(selected, -1);
    axis = -1;
    float nearest = em(grabDistance);
    for (int index = 0; index < std::ssize(handles); ++index) {
        if (const auto pixel = projection.pixel(handles[index].position());
            pixel && glm::distance(*pixel, mouse) < nearest) {
            nearest = glm::distance(*pixel, mouse);
            selected = index;
        }
    }
    for (int each = 0; each < 3 && was >= 0 && (selected < 0 || axis >= 0); ++each) {
        const vec3 point = handles[was].position();
        const Capsule line{vec3(0), vec3(arrow(projection, point, each), 0)};
        if (const float distance = line.distance(vec3(mouse - projection.pixel(point).value_or(vec2(-1e6F)), 0));
            distance < nearest) {
            nearest = distance;
            selected = was;
            axis = each;
        }
    }
    dragging = selected >= 0;
    pressedAt = mouse;
    startedAt = dragging ? handles[selected].position() : vec3(0);
}

void ViewportHandles::drag(const Projection& projection, const Handle& handle, vec2 mouse) const {
    vec3 position = startedAt;
    if (axis < 0) {
        position = projection.pointAt(projection.pixel(startedAt).value_or(pressedAt) + mouse - pressedAt, startedAt);
    } else {
        const vec2 along = axisOnScreen(projection, startedAt, axis);
        position[axis] += glm::dot(mouse - pressedAt, along) / (glm::dot(along, along) + 1e-6F);
    }
    *handle.value = tidy(vec3(glm::inverse(handle.toActor) * vec4(position, 1)));
}

void ViewportHandles::draw(const Projection& projection, std::span<const Handle> handles) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int index = 0; index < std::ssize(handles); ++index) {
        const auto pixel = projection.pixel(handles[index].position());
        if (!pixel)
            continue;
        for (int each = 0; each < 3 && index == selected; ++each) {
            const vec2 reach = arrow(projection, handles[index].position(), each);
            const vec2 side = vec2(-reach.y, reach.x) * 0.09F;
            canvas.AddLine(toGui(*pixel), toGui(*pixel + 0.8F * reach), axisColours[each], em(0.16F));
            canvas.AddTriangleFilled(toGui(*pixel + reach), toGui(*pixel + 0.76F * reach + side),
                                     toGui(*pixel + 0.76F * reach - side), axisColours[each]);
        }
        canvas.AddCircleFilled(toGui(*pixel), em(0.42F), index == selected ? IM_COL32_WHITE : edgeColour);
        canvas.AddCircleFilled(toGui(*pixel), em(0.32F), handles[index].colour);
        drawText(canvas, toGui(*pixel + em(0.45F) + 1.0F), edgeColour, handles[index].label);
        drawText(canvas, toGui(*pixel + em(0.45F)), IM_COL32_WHITE, handles[index].label);
    }
}

} // namespace sinew
