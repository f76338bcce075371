#include "motion/control.h"

namespace sinew {

vec3 stepControl(const ControlSurface& surface, const ControlParams& params, const AutopilotParams& autopilot,
                 std::optional<vec2> pointer, float dt, ControlState& state) {
    if (pointer) {
        state.cursor = state.letGoAt = clampToControlSpace(*pointer);
        state.handBack = 0;
    } else {
        state.handBack = std::min(1.0F, state.handBack + dt / autopilot.handBackTime);
        state.cursor = glm::mix(state.letGoAt, stepAutopilot(autopilot, dt, state.autopilot), ease(state.handBack));
    }
    state.eased.advance(easingStep(params.smoothing, dt), state.cursor);
    // Four half-lives leave 1% of the gap.
    state.switchOffset.advance(easingStep(params.switchTime / 4, dt), vec3(0));
    return surface.at(state.eased.position) + state.switchOffset.position;
}

void switchSurface(const ControlSurface& from, const ControlSurface& to, ControlState& state) {
    state.switchOffset.position += from.at(state.eased.position) - to.at(state.eased.position);
}

} // namespace sinew
