#pragma once

#include "motion/core/math.h"

#include <glm/mat2x2.hpp>

namespace sinew {

// The square of how far a swing goes toward the ellipse whose half-axes are `limit`: 1 on it.
inline float limitUse(vec2 swing, vec2 limit) {
    return square(swing.x / limit.x) + square(swing.y / limit.y);
}

// The nearest swing on the ellipse to one outside it, and how that moves with the one outside.
struct LimitedSwing {
    vec2 outside;
    vec2 swing;
    glm::mat2 slope;
};

LimitedSwing limitSwing(vec2 outside, vec2 limit);

inline vec2 withinLimit(vec2 swing, vec2 limit) {
    return limitUse(swing, limit) > 1 ? limitSwing(swing, limit).swing : swing;
}

} // namespace sinew
