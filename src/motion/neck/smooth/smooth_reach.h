#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

constexpr float reachTolerance = 0.002F; // The miss that counts as a hit, in chain lengths.

struct ReachResult {
    bool hit = false;   // Whether the tip is within the tolerance, with the neck overlapping nothing.
    int iterations = 0; // Summed over all the guesses that were tried.
};

// Solves from rest, with no memory of an earlier pose: finds the pose of least bending that takes the tip to the
// target. If the target is out of reach, the chain points at it. A target that is not finite gives the base pose.
ReachResult reachSmoothly(const NeckProblem& problem, const NeckGoal& goal, ChainPose& pose);

// The same, but it gives up once it has made `maxIterations` in all.
ReachResult reachSmoothly(const NeckProblem& problem, const NeckGoal& goal, int maxIterations, ChainPose& pose);

// Replaces a target that is not finite with `fallbackTarget`, and draws a very distant one in toward the base, so that
// no square overflows.
NeckGoal usableGoal(const Chain& chain, NeckGoal goal, vec3 fallbackTarget);

} // namespace sinew
