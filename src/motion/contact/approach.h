#pragma once

#include "motion/core/capsule.h"

namespace sinew {

// Where two capsules come nearest.
struct Approach {
    float gap = INFINITY; // Negative where they overlap.
    vec3 normal{0, 1, 0}; // The unit direction in which the first would leave the second.
    vec3 point{0};        // On the second's surface.
};

inline Approach approach(const Capsule& first, const Capsule& second) {
    const vec3 onFirst = glm::mix(first.from, first.to, nearestShare(first.from, first.to, second));
    const vec3 onSecond = second.nearest(onFirst);
    const vec3 normal = directionOr(onFirst - onSecond, upAxis);
    return {glm::distance(onFirst, onSecond) - first.radius - second.radius, normal, onSecond + normal * second.radius};
}

} // namespace sinew
