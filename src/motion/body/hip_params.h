#pragma once

#include "motion/core/parameter.h"
#include "motion/core/spring.h"

#include <array>

// What an actor stores for its hip mass. It is apart from the solver in hip_mass.h, because nearly every file needs it.
namespace sinew {

struct HipParams {
    float mass = 12;
    float stiffness = 1200;
    float dampingRatio = 0.38F;
    float influence = 0.9F;
    float maxOffset = 0.16F;
};

inline constexpr std::array hipFields{
    number<&HipParams::mass>("mass", "kg", 1, 100,
                             "The weight that hangs from the hips' anchor. More lags further and swings slower."),
    number<&HipParams::stiffness>("stiffness", "N/m", 50, 20000,
                                  "How hard the spring pulls the mass to the anchor. More is quicker and tighter."),
    number<&HipParams::dampingRatio>(
        "damping_ratio", "", 0, 3, "Below 1 the hips overshoot and bounce; at 1 they just do not; above, they creep."),
    number<&HipParams::influence>("influence", "", 0, 1,
                                  "The share of the mass's lag that reaches the hips. 0 switches inertia off."),
    number<&HipParams::maxOffset>("max_offset", "m", 0, 0.5F,
                                  "The furthest that the hips may trail their anchor. The bound is soft."),
};

struct HipState {
    Spring<vec3> mass;   // Actor space, so that a teleport of the root is not felt.
    bool placed = false; // The first step puts the mass on its anchor.

    static void fields(auto& self, auto&& visit) {
        visit("mass", self.mass);
        visit("placed", self.placed);
    }
};

} // namespace sinew
