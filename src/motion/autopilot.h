#pragma once

#include "motion/math.h"
#include "motion/parameter.h"

#include <array>

namespace sinew {

struct AutopilotParams {
    float centreSpeed = 0.07F;
    float radiusSpeed = 0.11F;
    float spinSpeed = 0.26F;
    float aspect = 0.9F;
    float handBackTime = 0.8F;
};

inline constexpr std::array autopilotFields{
    number<&AutopilotParams::centreSpeed>("centre_speed", "Hz", 0, 1,
                                          "Laps a second of the path on which the circle's centre wanders."),
    number<&AutopilotParams::radiusSpeed>("radius_speed", "Hz", 0, 1,
                                          "How often the circle's radius repeats its swelling and shrinking."),
    number<&AutopilotParams::spinSpeed>("spin_speed", "Hz", -3, 3,
                                        "Turns a second round the circle. Negative is clockwise."),
    number<&AutopilotParams::aspect>("aspect", "", 0, 2, "The circle's height over its width, in control space."),
    number<&AutopilotParams::handBackTime>("hand_back_time", "s", 0.05F, 3,
                                           "How long the autopilot takes to pick up from where the mouse let go."),
};

// Each phase is in turns, 0 to 1. They are accumulated, so that changing a speed causes no jump.
struct AutopilotState {
    float centrePhase = 0;
    float radiusPhase = 0;
    float spinPhase = 0;

    static void fields(auto& self, auto&& visit) {
        visit("centre_phase", self.centrePhase);
        visit("radius_phase", self.radiusPhase);
        visit("spin_phase", self.spinPhase);
    }
};

// Returns a point in control space that circles a wandering centre.
vec2 stepAutopilot(const AutopilotParams& params, float dt, AutopilotState& state);

} // namespace sinew
