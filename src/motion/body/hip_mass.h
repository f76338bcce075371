#pragma once

#include "motion/body/hip_params.h"

namespace sinew {

// Gives the hips inertia. A mass hangs on a damped spring from the anchor, which is where the hips would be without it:
//
//     m x'' = k (anchor - x) - c x' - m a,    c = 2 dampingRatio sqrt(k m),    a = the root's acceleration
//
// Each step is the exact solution with the anchor held still, so it is stable at any stiffness and time step.
//
// Advances the mass by `dt` seconds, and returns the offset from the anchor at which the hips should go. All is in
// actor space. An anchor that is not finite leaves the state alone and gives no offset; such an acceleration counts as
// zero.
vec3 stepHipMass(const HipParams& params, vec3 anchor, vec3 rootAcceleration, float dt, HipState& state);

} // namespace sinew
