#pragma once

#include "motion/neck/smooth/neck_forces.h"
#include "motion/neck/smooth/neck_jacobian.h"

namespace sinew {

// A step makes at most this many guesses at which joints are at their limits. The last one's swings are clamped, so
// they are inside the limits even if the guess was wrong.
constexpr int maxLimitRounds = 4;

// The general case of a step, with tension, limits and contacts. It writes the new swing of every bone to `swings`.
ConstraintForces sweepChain(const NeckProblem& problem, const ChainPose& pose, const ChainJacobian& jacobian,
                            const Contacts& contacts, const Constraints& constraints, vec3 lastTipForce,
                            PerBone<vec2>& swings);

} // namespace sinew
