#pragma once

#include "motion/core/capsule.h"

// What a scene file says of a prop that hands take hold of; docs/hands.md explains each field.
namespace sinew {

// A bar or a ball, in the prop's model's space and units.
struct HandleSpec {
    vec3 from{0};
    std::optional<vec3> to;
    float radius = 0.02F;
    std::optional<vec3> fingers; // The way that a hand points on it. Without one, whichever way the hand comes.
    std::string actor;           // Who holds it as the stance begins, and with which effector.
    std::string hand;

    static void fields(auto& self, auto&& visit) {
        visit("from", self.from);
        visit("to", self.to);
        visit("radius", self.radius);
        visit("fingers", self.fingers);
        visit("actor", self.actor);
        visit("hand", self.hand);
    }
};

} // namespace sinew
