#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

struct PendulumState {
    quat swing{1, 0, 0, 0}; // About the prop's origin.
    float phase = 0;        // Of the push that keeps it going, in turns.
    vec3 velocity{0};       // Of its weight.

    static void fields(auto& self, auto&& visit) {
        visit("swing", self.swing);
        visit("phase", self.phase);
        visit("velocity", self.velocity);
    }
};

// Swings the stance's swinging prop, if it has one. Actors push it, and knock it away.
void stepPendulum(const SandboxScene& scene, World& world, PendulumState& state);

// Puts that prop in the frame.
void placePendulum(const SandboxScene& scene, quat swing, Frame& frame);

} // namespace sinew
