#pragma once

#include "motion/core/curve.h"

#include <array>
#include <string_view>

namespace sinew {

// Control space, in which the cursor moves, is the unit square: u runs left to right, and v bottom to top.
enum class ControlAxis { U, V };

constexpr auto namesOf(ControlAxis) {
    return std::to_array<std::string_view>({"u", "v"});
}

inline vec2 clampToControlSpace(vec2 cursor) {
    return glm::clamp(cursor, 0.0F, 1.0F);
}

// Maps control space to a ruled surface between two curves. The primary axis runs along both curves, by arc length, and
// the other axis crosses from `a` to `b`.
struct ControlSurface {
    Curve a;
    Curve b;
    ControlAxis primary = ControlAxis::U;

    [[nodiscard]] vec3 at(vec2 cursor) const {
        const vec2 p = clampToControlSpace(primary == ControlAxis::U ? cursor : vec2(cursor.y, cursor.x));
        return glm::mix(a.at(p.x), b.at(p.x), p.y);
    }
};

} // namespace sinew
