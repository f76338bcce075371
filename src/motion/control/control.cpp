#include "motion/control/control.h"

#include <utility>

namespace sinew {
namespace {

vec3 pointOf(AutopilotMode mode, const ControlPaths& paths, const ControlState& state) {
    const float phase = state.autopilot.pathPhase;
    const vec2 circle(std::cos(2 * pi * phase), std::sin(2 * pi * phase));
    if (mode == AutopilotMode::Spline)
        return paths.spline != nullptr ? paths.spline->at(phase) : paths.surface.at(0.5F + 0.3F * circle);
    if (mode == AutopilotMode::Rail)
        return paths.rail != nullptr ? paths.rail->at((1 - circle.x) / 2)
                                     : paths.surface.at({(1 - circle.x) / 2, 0.5F});
    return paths.surface.at(state.eased.position);
}

} // namespace

vec3 stepControl(const ControlPaths& paths, const ControlParams& params, const AutopilotParams& autopilot,
                 std::optional<vec2> pointer, float dt, ControlState& state) {
    const AutopilotMode mode = pointer ? AutopilotMode::Polar : autopilot.mode;
    if (const AutopilotMode was = std::exchange(state.mode, mode); was != mode)
        state.switchOffset.position += pointOf(was, paths, state) - pointOf(mode, paths, state);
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
    return pointOf(mode, paths, state) + state.switchOffset.position;
}

void switchPaths(const ControlPaths& from, const ControlPaths& to, ControlState& state) {
    state.switchOffset.position += pointOf(state.mode, from, state) - pointOf(state.mode, to, state);
}

} // namespace sinew
