#include "motion/body/hip_mass.h"

#include "motion/core/finite.h"

namespace sinew {

vec3 stepHipMass(const HipParams& params, vec3 anchor, vec3 rootAcceleration, float dt, HipState& state) {
    if (!isFinite(anchor))
        return vec3(0);
    if (!state.placed)
        state = {{anchor, vec3(0)}, true};
    const float frequencySquared = params.stiffness / params.mass;
    // A steady acceleration of the root only shifts the spring's equilibrium.
    const vec3 equilibrium = anchor - finiteOr(rootAcceleration, vec3(0)) / frequencySquared;
    state.mass.advance(springStep(std::sqrt(frequencySquared), params.dampingRatio, validTimeStep(dt)), equilibrium);
    return softLimitLength(params.influence * (state.mass.position - anchor), params.maxOffset);
}

} // namespace sinew
