#pragma once

#include "editor/panels/widgets/widgets.h"
#include "motion/core/math.h"

#include <optional>
#include <string>
#include <vector>

namespace sinew {

// A point that can be dragged in the picture.
struct Handle {
    vec3* value;
    std::string label;
    ImU32 colour;
    mat4 toActor{1};

    [[nodiscard]] vec3 position() const { return toActor * vec4(*value, 1); }
};

// Between actor space and the pixels of the picture.
struct Projection {
    mat4 toClip;
    Area view;

    [[nodiscard]] std::optional<vec2> pixel(vec3 point) const; // Nothing behind the eye.

    // Unprojects a pixel, at the same depth as the point `like`.
    [[nodiscard]] vec3 pointAt(vec2 pixel, vec3 like) const;
};

// Picks and drags handles: freely across the picture, or along an axis by the selected one's arrows.
class ViewportHandles {
public:
    struct Outcome {
        bool moved = false;
        bool held = false;
        std::optional<vec2> doubleClick; // Away from any handle.
    };

    int selected = -1;

    // It covers the picture with a window of its own.
    Outcome update(const Projection& projection, std::span<const Handle> handles);

private:
    void press(const Projection& projection, std::span<const Handle> handles, vec2 mouse);
    void drag(const Projection& projection, const Handle& handle, vec2 mouse) const;
    void draw(const Projection& projection, std::span<const Handle> handles) const;

    bool dragging = false;
    int axis = -1; // 0 to 2, or -1 for a drag across the picture.
    vec2 pressedAt{0};
    vec3 startedAt{0}; // Actor space.
};

} // namespace sinew
