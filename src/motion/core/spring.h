#pragma once

#include "motion/core/math.h"

namespace sinew {

// A damped spring, solved in closed form, so it is stable at any stiffness and gives the same motion at any time step.
// This is the state transition matrix of x'' = -w^2 x - 2 ratio w x' over one step, where x is the offset from the
// goal.
struct SpringStep {
    float offsetFromOffset = 0;
    float offsetFromVelocity = 0;
    float velocityFromOffset = 0;
    float velocityFromVelocity = 0;
};

// `angularFrequency` is w, in radians a second. A `dampingRatio` of 1 is critical damping. `dt` is in seconds.
SpringStep springStep(float angularFrequency, float dampingRatio, float dt);

// A critically damped spring that, from rest, covers half the distance in `halfLife` seconds. With 0 it arrives at
// once.
SpringStep easingStep(float halfLife, float dt);

template <class Vector>
struct Spring {
    Vector position{0};
    Vector velocity{0};

    // `goal` is held still for the length of the step.
    void advance(const SpringStep& step, Vector goal) {
        const Vector offset = position - goal;
        const Vector newOffset = offset * step.offsetFromOffset + velocity * step.offsetFromVelocity;
        velocity = offset * step.velocityFromOffset + velocity * step.velocityFromVelocity;
        position = goal + newOffset;
        // Snap to rest. Otherwise the last bit would flicker for ever, or the values would decay into slow denormals.
        constexpr float restOffset = 1e-6F; // In the vector's unit, usually metres.
        constexpr float restSpeed = 1e-4F;  // The same, a second.
        if (glm::length(newOffset) < restOffset && glm::length(velocity) < restSpeed)
            *this = {goal, Vector(0)};
    }

    static void fields(auto& self, auto&& visit) {
        visit("position", self.position);
        visit("velocity", self.velocity);
    }
};

} // namespace sinew
