#pragma once

#include "motion/core/math.h"

#include <string>

namespace sinew {

// One blow of a stance's combination, as a scene file states it; docs/strikes.md explains each field.
struct PunchSpec {
    std::string actor;
    std::string effector;
    std::string to; // An actor or a prop.
    std::string joint;
    vec3 offset{0}; // Metres, in the axes of what it is aimed at.

    static void fields(auto& self, auto&& visit) {
        visit("actor", self.actor);
        visit("effector", self.effector);
        visit("to", self.to);
        visit("joint", self.joint);
        visit("offset", self.offset);
    }
};

} // namespace sinew
