#pragma once

#include "motion/control/autopilot.h"
#include "motion/control/control_surface.h"
#include "motion/core/spring.h"

#include <optional>

namespace sinew {

struct ControlParams {
    float smoothing = 0.035F;
    float switchTime = 0.6F;
};

inline constexpr std::array controlFields{
    number<&ControlParams::smoothing>("smoothing", "s", 0, 0.5F,
                                      "The time in which the target covers half of a sudden move of the cursor."),
    number<&ControlParams::switchTime>("switch_time", "s", 0.05F, 3,
                                       "How long a change of camera angle, stance or autopilot mode takes to blend."),
};

// What the target can follow, in actor space. Without a spline or a rail, those modes use a circle or a line on the
// surface.
struct ControlPaths {
    const ControlSurface& surface;
    const Curve* spline = nullptr;
    const Curve* rail = nullptr;
};

struct ControlState {
    vec2 cursor{0.5F};                         // In control space: the pointer, or the autopilot's point.
    vec2 letGoAt{0.5F};                        // In control space: where the pointer last held the cursor.
    float handBack = 0;                        // 0 under the pointer, rising to 1 as the autopilot takes over.
    AutopilotMode mode = AutopilotMode::Polar; // The pointer counts as Polar, since both go through the surface.
    AutopilotState autopilot;
    Spring<vec2> eased{vec2(0.5F), vec2(0)}; // The cursor after smoothing.
    Spring<vec3> switchOffset; // In actor space. It hides the jump at a change of path or mode, and decays to zero.

    static void fields(auto& self, auto&& visit) {
        visit("cursor", self.cursor);
        visit("let_go_at", self.letGoAt);
        visit("hand_back", self.handBack);
        visit("mode", self.mode);
        visit("autopilot", self.autopilot);
        visit("eased", self.eased);
        visit("switch_offset", self.switchOffset);
    }
};

// Moves the cursor to `pointer`, or by autopilot without one, and returns the target in the surface's space. `pointer`
// is in control space; one that is not finite holds the cursor where it is.
vec3 stepControl(const ControlPaths& paths, const ControlParams& params, const AutopilotParams& autopilot,
                 std::optional<vec2> pointer, float dt, ControlState& state);

// Call this when the paths change, so that the target blends from the old ones to the new.
void switchPaths(const ControlPaths& from, const ControlPaths& to, ControlState& state);

} // namespace sinew
