#include "motion/body/hip_mass.h"

namespace sinew {

vec3 stepHipMass(const HipParams& params, vec3 anchor, vec3 rootAcceleration, float dt, HipState& state) {
    if (!state.placed)
        state = {{anchor, vec3(0)}, true};
    const float frequencySquared = params.stiffness / params.mass;
    // A steady acceleration of the root only shifts the point at which the spring balances.
    const vec3 balance = anchor - rootAcceleration / frequencySquared;
    state.mass.advance(springStep(std::sqrt(frequencySquared), params.dampingRatio, dt), balance);
    return softLimitLength(params.influence * (state.mass.position - anchor), params.maxOffset);
}

} // namespace sinew
