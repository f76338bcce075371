#pragma once

#include "motion/core/math.h"
#include "motion/core/parameter.h"

#include <array>

namespace sinew {

// The autopilot moves the cursor when no one is steering. In its polar mode the cursor goes round a circle, whose
// centre and radius are read from this looping graph. The keys are evenly spaced, and each is (u, v, radius) in control
// space.
constexpr int graphKeys = 8;
using AutopilotGraph = std::array<vec3, graphKeys>;

// A Catmull-Rom spline through the keys. `phase` is in turns, and wraps.
vec3 sampleGraph(const AutopilotGraph& graph, float phase);

enum class AutopilotMode { Polar, Spline, Rail };

inline constexpr auto autopilotModeNames = std::to_array<std::string_view>({"polar", "spline", "rail"});

constexpr auto namesOf(AutopilotMode) {
    return autopilotModeNames;
}

struct AutopilotParams {
    AutopilotMode mode = AutopilotMode::Polar;
    float centreSpeed = 0.07F;
    float radiusSpeed = 0.11F;
    float spinSpeed = 0.26F;
    float aspect = 0.9F;
    float pathSpeed = 0.3F;
    float handBackTime = 0.8F;
    AutopilotGraph graph{vec3(0.5F, 0.55F, 0.16F),  vec3(0.63F, 0.62F, 0.25F), vec3(0.65F, 0.5F, 0.19F),
                         vec3(0.56F, 0.36F, 0.13F), vec3(0.42F, 0.36F, 0.22F), vec3(0.35F, 0.47F, 0.28F),
                         vec3(0.36F, 0.6F, 0.19F),  vec3(0.42F, 0.65F, 0.1F)};
};

inline constexpr std::array autopilotFields{
    choice<&AutopilotParams::mode>("mode", autopilotModeNames,
                                   "Polar circles in control space, so it suits any surface. Spline loops round the "
                                   "stance's spline in 3D, and rail slides to and fro on its rail."),
    number<&AutopilotParams::centreSpeed>(
        "centre_speed", "Hz", 0, 2,
        "Polar: laps a second of the graph's u and v, on which the circle's centre wanders."),
    number<&AutopilotParams::radiusSpeed>("radius_speed", "Hz", 0, 2, "Polar: laps a second of the graph's radius."),
    number<&AutopilotParams::spinSpeed>("spin_speed", "Hz", -3, 3,
                                        "Polar: turns a second round the circle. Negative is clockwise."),
    number<&AutopilotParams::aspect>("aspect", "", 0, 2,
                                     "Polar: the circle's height over its width, in control space."),
    number<&AutopilotParams::pathSpeed>("path_speed", "Hz", 0, 2, "Spline and rail: round trips a second."),
    number<&AutopilotParams::handBackTime>("hand_back_time", "s", 0.05F, 3,
                                           "How long the autopilot takes to pick up from where the mouse let go."),
};

// Each phase is in turns, 0 to 1. They are accumulated, so that changing a speed causes no jump.
struct AutopilotState {
    float centrePhase = 0;
    float radiusPhase = 0;
    float spinPhase = 0;
    float pathPhase = 0;
    AutopilotGraph graph = AutopilotParams().graph; // This and `aspect` follow the parameters at a limited rate.
    float aspect = AutopilotParams().aspect;

    static void fields(auto& self, auto&& visit) {
        visit("centre_phase", self.centrePhase);
        visit("radius_phase", self.radiusPhase);
        visit("spin_phase", self.spinPhase);
        visit("path_phase", self.pathPhase);
        visit("graph", self.graph);
        visit("aspect", self.aspect);
    }
};

// Advances every phase by `dt` seconds, and returns the polar mode's point in control space.
vec2 stepAutopilot(const AutopilotParams& params, float dt, AutopilotState& state);

} // namespace sinew
