#pragma once

#include "motion/core/math.h"

namespace sinew {

// The exact solution of x'' = -w^2 x - 2 ratio w x' over one step, as weights on the old offset and velocity.
struct SpringStep {
    float offsetFromOffset = 0;
    float offsetFromVelocity = 0;
    float velocityFromOffset = 0;
    float velocityFromVelocity = 0;
};

// `angularFrequency` is w, in radians a second.
SpringStep springStep(float angularFrequency, float dampingRatio, float dt);

// Critically damped, covering half the distance in `halfLife` seconds from rest. Zero arrives at once.
SpringStep easingStep(float halfLife, float dt);

template <class Vector>
struct Spring {
    Vector position{0};
    Vector velocity{0};

    void advance(const SpringStep& step, Vector goal) {
        const Vector offset = position - goal;
        const Vector newOffset = offset * step.offsetFromOffset + velocity * step.offsetFromVelocity;
        velocity = offset * step.velocityFromOffset + velocity * step.velocityFromVelocity;
        position = goal + newOffset;
        // Without this it would dither in the last bit, or slow down in denormals, for ever.
        if (glm::length(newOffset) < 1e-6F && glm::length(velocity) < 1e-4F)
            *this = {goal, Vector(0)};
    }

    static void fields(auto& self, auto&& visit) {
        visit("position", self.position);
        visit("velocity", self.velocity);
    }
};

} // namespace sinew
