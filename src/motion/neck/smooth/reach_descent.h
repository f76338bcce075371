#pragma once

#include "motion/neck/smooth/neck_step.h"
#include "motion/neck/smooth/smooth_reach.h"

#include <optional>

// The inside of a solve from rest, which the single and the batch path share.
namespace sinew {

constexpr int mostReachIterations = 40;

// The steps from one guess.
struct Descent {
    vec3 pull{0};
    float miss = INFINITY; // Before the last step that was judged.
    int iterations = 0;
    std::optional<float> unjudgedStep; // Its size.
};

// A step with under 2% of the pose's energy leaves little to gain.
inline bool isSettled(const Chain& chain, float miss, float stepSize, float energy) {
    return miss <= reachTolerance * chain.length && stepSize <= 0.02F * energy + 1e-8F;
}

// So plainly that it can neither be given up nor need gentler rules.
inline bool isGaining(const Chain& chain, float miss, float lastMiss) {
    return miss <= lastMiss && lastMiss - miss >= 0.2F * (miss - reachTolerance * chain.length);
}

// The first guess bows to the best side only for a straight chain with nothing in its way.
inline bool isPlain(const NeckProblem& problem, const NeckGoal& goal) {
    return problem.obstacles.empty() && goal.facingWeight == 0 &&
           glm::length(problem.chain.chord) > 0.999F * problem.chain.length;
}

// Goes on with the first descent, from a bent `pose`, and then tries other guesses if need be. The goal must be usable.
ReachResult finishReach(const NeckProblem& problem, const NeckGoal& goal, const Descent& first, ChainPose& pose);

} // namespace sinew
