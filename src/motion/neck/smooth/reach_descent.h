#pragma once

#include "motion/neck/smooth/neck_step.h"
#include "motion/neck/smooth/smooth_reach.h"

#include <optional>

// The parts of a solve from rest, for a program that takes its first steps itself.
namespace sinew {

constexpr int maxReachIterations = 40; // For each guess.

// The state of the iteration from one guess.
struct Descent {
    vec3 pull{0};          // The force on the tip, which `stepTowardGoal` carries from step to step.
    float miss = INFINITY; // Metres from the tip to the target at the last test for convergence.
    int iterations = 0;
    std::optional<float> unjudgedStep; // StepResult::size of a step that the caller took and has not tested.
};

// Whether the tip is on the target, and the last step was so small that little energy is left to lose.
inline bool hasConverged(const Chain& chain, float miss, float stepSize, float energy) {
    constexpr float relativeStepSize = 0.02F; // Of the pose's energy.
    return miss <= reachTolerance * chain.length && stepSize <= relativeStepSize * energy + 1e-8F;
}

// The fraction of the miss beyond the tolerance that a step must remove, for a taut neck not to count as stalled.
constexpr float tautStallProgress = 0.2F;

// The first guess is known to bow to a good side only for a straight chain. Contacts then move it round what is in its
// way.
inline bool isFirstGuessBest(const NeckProblem& problem, const NeckGoal& /*goal*/) {
    return glm::length(problem.chain.chord) > 0.999F * problem.chain.length;
}

// Continues the first descent from `pose`, which must be up to date, and then tries other guesses if need be. The goal
// must have been through `usableGoal`.
ReachResult finishReach(const NeckProblem& problem, const NeckGoal& goal, const Descent& first, ChainPose& pose);

} // namespace sinew
