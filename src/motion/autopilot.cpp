#include "motion/autopilot.h"

#include "motion/control_surface.h"

namespace sinew {
namespace {

// A looping graph with evenly spaced keys: the centre's u and v, and the radius.
vec3 wander(float phase) {
    static const std::array<vec3, 6> keys{vec3(0.50F, 0.55F, 0.16F), vec3(0.66F, 0.62F, 0.26F),
                                          vec3(0.60F, 0.38F, 0.12F), vec3(0.42F, 0.36F, 0.22F),
                                          vec3(0.34F, 0.52F, 0.28F), vec3(0.40F, 0.66F, 0.10F)};
    const float place = glm::fract(phase) * keys.size();
    const auto key = [&](size_t ahead) { return keys[(static_cast<size_t>(place) + ahead) % keys.size()]; };
    return hermite(key(0), (key(1) - key(keys.size() - 1)) / 2.0F, key(1), (key(2) - key(0)) / 2.0F, glm::fract(place));
}

} // namespace

vec2 stepAutopilot(const AutopilotParams& params, float dt, AutopilotState& state) {
    state.centrePhase = glm::fract(state.centrePhase + params.centreSpeed * dt);
    state.radiusPhase = glm::fract(state.radiusPhase + params.radiusSpeed * dt);
    state.spinPhase = glm::fract(state.spinPhase + params.spinSpeed * dt);
    const float angle = 2 * pi * state.spinPhase;
    const vec2 circle(std::cos(angle), params.aspect * std::sin(angle));
    return clampToControlSpace(vec2(wander(state.centrePhase)) + wander(state.radiusPhase).z * circle);
}

} // namespace sinew
