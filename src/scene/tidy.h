#pragma once

#include "motion/core/math.h"

namespace sinew {

// The smallest positive result of `tidy`.
constexpr float tidyStep = 0.001F;

// Rounds to three decimal places, which is enough for metres and degrees in a file. Adding 0 turns -0 into 0.
inline float tidy(float number) {
    return std::round(number * 1000) / 1000 + 0.0F;
}

inline vec3 tidy(vec3 point) {
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

} // namespace sinew
