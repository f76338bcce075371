#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

constexpr float reachTolerance = 0.002F; // Of the chain's length.

struct ReachResult {
    bool hit = false; // Within the tolerance, and inside nothing.
    int iterations = 0;
};

// The pose of least bending that takes the tip to the target, found from the base pose. Out of reach, the chain
// points at the target. One that is not finite leaves the base pose.
ReachResult reachSmoothly(const NeckProblem& problem, const NeckGoal& goal, ChainPose& pose);

// The goal with its target finite, and not so far off that its square would overflow.
NeckGoal usableGoal(const Chain& chain, NeckGoal goal, vec3 fallbackTarget);

} // namespace sinew
