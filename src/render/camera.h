#pragma once

#include "motion/core/math.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace sinew {

// World space.
struct Camera {
    vec3 eye{0, 1.5F, 4};
    vec3 lookAt{0, 1, 0};   // Never straight above or below the eye.
    float fieldOfView = 40; // Degrees from bottom to top, or from side to side in a view taller than it is wide.

    [[nodiscard]] mat4 view() const { return glm::lookAt(eye, lookAt, upAxis); }

    [[nodiscard]] mat4 projection(float aspect) const {
        const float halfHeight = std::tan(glm::radians(fieldOfView) / 2) / std::min(aspect, 1.0F);
        // In metres. The near plane moves out with the subject, to keep the depth buffer precise.
        const float nearPlane = std::clamp(0.04F * glm::distance(eye, lookAt), 0.02F, 1.0F);
        constexpr float farPlane = 1500;
        return glm::perspective(2 * std::atan(halfHeight), aspect, nearPlane, farPlane);
    }
};

} // namespace sinew
