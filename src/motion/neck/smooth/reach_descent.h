#pragma once

#include "motion/neck/smooth/neck_step.h"
#include "motion/neck/smooth/smooth_reach.h"

#include <optional>

// The parts of a solve from rest that `reachSmoothly` and `reachMany` have in common.
namespace sinew {

constexpr int maxReachIterations = 40; // For each guess.

// The state of the iteration from one guess.
struct Descent {
    vec3 pull{0};          // The force on the tip, which `stepTowardGoal` carries from step to step.
    float miss = INFINITY; // Metres from the tip to the target at the last test for convergence.
    int iterations = 0;
    std::optional<float> unjudgedStep; // StepResult::size of a step that the batch path took and has not tested.
};

// Whether the tip is on the target, and the last step was so small that little energy is left to lose.
inline bool hasConverged(const Chain& chain, float miss, float stepSize, float energy) {
    constexpr float relativeStepSize = 0.02F; // Of the pose's energy.
    return miss <= reachTolerance * chain.length && stepSize <= relativeStepSize * energy + 1e-8F;
}

// The fraction of the miss beyond the tolerance that a step must remove, for a taut neck not to count as stalled.
constexpr float tautStallProgress = 0.2F;

// Whether the miss fell so much that the single path would neither give up nor damp the next step.
inline bool isConvergingFast(const Chain& chain, float miss, float lastMiss) {
    return miss <= lastMiss && lastMiss - miss >= tautStallProgress * (miss - reachTolerance * chain.length);
}

// The first guess is sure to bow to the best side only for a straight chain with no facing and nothing in its way.
inline bool isFirstGuessBest(const NeckProblem& problem, const NeckGoal& goal) {
    return problem.obstacles.empty() && goal.facingWeight == 0 &&
           glm::length(problem.chain.chord) > 0.999F * problem.chain.length;
}

// Continues the first descent from `pose`, which must be up to date, and then tries other guesses if need be. The goal
// must have been through `usableGoal`.
ReachResult finishReach(const NeckProblem& problem, const NeckGoal& goal, const Descent& first, ChainPose& pose);

} // namespace sinew
