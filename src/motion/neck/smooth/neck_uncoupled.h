#pragma once

#include "motion/neck/smooth/neck_forces.h"
#include "motion/neck/smooth/neck_jacobian.h"

#include <optional>

namespace sinew {

// The common case of a step, in which no bone is under tension and no joint is at its limit. It writes the new swing of
// every bone to `swings`, and returns nothing if one of them is past its limit.
std::optional<ConstraintForces> solveUncoupled(const NeckProblem& problem, const ChainPose& pose,
                                               const ChainJacobian& jacobian, const Contacts& contacts,
                                               const Constraints& constraints, PerBone<vec2>& swings);

} // namespace sinew
