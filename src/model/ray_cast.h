#pragma once

#include "model/model.h"
#include "motion/core/capsule.h"

namespace sinew {

struct Ray {
    vec3 origin{0};
    vec3 direction{0, 0, 1}; // Of unit length.

    [[nodiscard]] vec3 at(float distance) const { return origin + distance * direction; }
};

struct RayHit {
    float distance = 0; // Along the ray.
    vec3 normal{0};     // Of unit length, on the side that the ray comes from.
};

// Nothing if the ray misses, or starts inside.
std::optional<RayHit> castRay(const Ray& ray, const Capsule& capsule);

// Tests every triangle of the model at rest. `placement` takes the model's space to the ray's.
std::optional<RayHit> castRay(const Ray& ray, const Model& model, const mat4& placement);

} // namespace sinew
