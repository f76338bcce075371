#pragma once

#include "motion/neck/neck.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {

// Runs the classic solver from the base pose until the tip is within `reachTolerance`, for at most 400 iterations.
ReachResult reachClassically(const Chain& chain, const ClassicParams& params, const NeckBounds& bounds, vec3 target,
                             ChainPose& pose);

// Solves from the base pose with either solver, at its default tuning and with nothing in the way.
ReachResult reachFromRest(const Chain& chain, NeckSolver solver, const NeckBounds& bounds, vec3 target,
                          ChainPose& pose);

} // namespace sinew
