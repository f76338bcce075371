#pragma once

#include "motion/core/capsule.h"
#include "motion/core/pose.h"

namespace sinew {

// A capsule that a joint carries, or that is fixed to the actor.
struct Collider {
    int joint = noJoint;
    Capsule shape; // Its ends are in the joint's space, and its radius in metres.

    // `atRest` is in actor space.
    Collider(const Pose& rest, int carrier, const Capsule& atRest) : joint(carrier), shape(atRest) {
        if (joint != noJoint)
            shape = carried(glm::inverse(rest.inActor[joint]));
    }

    // Actor space.
    [[nodiscard]] Capsule in(const Pose& pose) const { return joint == noJoint ? shape : carried(pose.inActor[joint]); }

private:
    [[nodiscard]] Capsule carried(const mat4& matrix) const {
        return {matrix * vec4(shape.from, 1), matrix * vec4(shape.to, 1), shape.radius};
    }
};

} // namespace sinew
