#pragma once

#include "motion/core/math.h"

// A NaN that reaches a solver's state stays there for ever, so each step function filters its inputs through these.
namespace sinew {

inline float finiteOr(float value, float fallback) {
    return std::isfinite(value) ? value : fallback;
}

inline vec2 finiteOr(vec2 value, vec2 fallback) {
    return std::isfinite(value.x) && std::isfinite(value.y) ? value : fallback;
}

inline vec3 finiteOr(vec3 value, vec3 fallback) {
    return isFinite(value) ? value : fallback;
}

// Seconds. No time passes in a step that is negative or not finite.
inline float validTimeStep(float dt) {
    return std::isfinite(dt) && dt > 0 ? dt : 0;
}

} // namespace sinew
