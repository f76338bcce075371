#pragma once

#include "motion/core/math.h"

#include <glm/mat2x2.hpp>

namespace sinew {

// A swing is a pitch and a yaw in radians. Its limit is the ellipse whose half-axes, both above zero, are `limit`. This
// is below 1 inside the ellipse, and 1 on it.
inline float limitUse(vec2 swing, vec2 limit) {
    return square(swing.x / limit.x) + square(swing.y / limit.y);
}

struct LimitProjection {
    vec2 outside;    // The swing that was projected.
    vec2 swing;      // The nearest point of the ellipse to it.
    glm::mat2 slope; // The Jacobian of `swing` with respect to `outside`.
};

// `outside` must not be inside the ellipse.
LimitProjection projectToLimit(vec2 outside, vec2 limit);

inline vec2 clampToLimit(vec2 swing, vec2 limit) {
    return limitUse(swing, limit) > 1 ? projectToLimit(swing, limit).swing : swing;
}

} // namespace sinew
