#pragma once

#include "motion/core/skeleton.h"

namespace sinew {

// All points within `radius` of a line; a sphere if its ends coincide.
struct Capsule {
    vec3 from{0};
    vec3 to{0};
    float radius = 0;

    // The point of its line that is nearest to `point`.
    [[nodiscard]] vec3 nearest(vec3 point) const;

    // From its skin; negative inside.
    [[nodiscard]] float distance(vec3 point) const { return glm::distance(point, nearest(point)) - radius; }

    // For a transform with the same scale along every axis.
    [[nodiscard]] Capsule transformed(const mat4& matrix) const {
        return {matrix * vec4(from, 1), matrix * vec4(to, 1), radius * glm::length(vec3(matrix[0]))};
    }
};

// Where along the line from `from` to `to`, 0 to 1, it comes nearest to the capsule.
float nearestShare(vec3 from, vec3 to, const Capsule& capsule);

} // namespace sinew
