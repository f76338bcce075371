#pragma once

#include "motion/core/math.h"
#include "motion/core/parameter.h"

#include <array>
#include <optional>
#include <string>

namespace sinew {

// An effector that follows a joint or a prop, as a scene file states it; docs/links.md explains each field.
struct LinkSpec {
    std::string actor;
    std::string effector;
    std::string to; // An actor or a prop.
    std::string joint;
    vec3 offset{0};               // Metres, in the axes of what it follows.
    std::optional<vec3> rotation; // Pitch, yaw and roll from those axes, in degrees.
    float weight = 1;
    float standoff = 0; // Metres by which it stops short.
    bool unlessDriven = false;

    bool operator==(const LinkSpec&) const = default;

    static void fields(auto& self, auto&& visit) {
        visit("actor", self.actor);
        visit("effector", self.effector);
        visit("to", self.to);
        visit("joint", self.joint);
        visit("offset", self.offset);
        visit("rotation", self.rotation);
        visit("weight", self.weight);
        visit("standoff", self.standoff);
        visit("unless_driven", self.unlessDriven);
    }
};

struct LinkParams {
    float weight = 1;
    float fadeTime = 0.4F;
};

inline constexpr std::array linkFields{
    number<&LinkParams::weight>("weight", "", 0, 1, "How closely a linked effector follows. At 0 it is let go."),
    number<&LinkParams::fadeTime>("fade_time", "s", 0.02F, 5, "How long a link takes to fade in or out."),
};

} // namespace sinew
