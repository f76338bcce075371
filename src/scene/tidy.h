#pragma once

#include "motion/core/math.h"

namespace sinew {

// Metres and degrees need no more than three places in a file that people read. The sum turns -0 into 0.
inline float tidy(float number) {
    return std::round(number * 1000) / 1000 + 0.0F;
}

inline vec3 tidy(vec3 point) {
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

} // namespace sinew
