#pragma once

#include "motion/neck/smooth/neck_sweep.h"
#include "motion/neck/smooth/reach_descent.h"
#include "motion/neck/swing_limit.h"

// Names that were released and have since been replaced. Only the forwarding headers that released_headers.txt marks
// include this file, so the old names are not visible to Sinew's own code.
namespace sinew {

using Wishes = Constraints;
using Response = ConstraintResponse;
using Forces = ConstraintForces;
using Levers = ChainJacobian;
using StepRules = StepSettings;
using LimitedSwing = LimitProjection;

constexpr float leastTipGive = minTipCompliance;
constexpr float safeTension = tensionRetryMargin;
constexpr float atLimit = activeLimitUse;
constexpr float harmlessTension = ignoredTension;
constexpr int mostRows = maxConstraintRows;
constexpr int mostLimitRounds = maxLimitRounds;
constexpr int mostReachIterations = maxReachIterations;

inline bool isSettled(const Chain& chain, float miss, float stepSize, float energy) {
    return hasConverged(chain, miss, stepSize, energy);
}

inline bool isGaining(const Chain& chain, float miss, float lastMiss) {
    return miss <= lastMiss && lastMiss - miss >= tautStallProgress * (miss - reachTolerance * chain.length);
}

inline bool isPlain(const NeckProblem& problem, const NeckGoal& goal) {
    return isFirstGuessBest(problem, goal);
}

inline LimitProjection limitSwing(vec2 outside, vec2 limit) {
    return projectToLimit(outside, limit);
}

inline vec2 withinLimit(vec2 swing, vec2 limit) {
    return clampToLimit(swing, limit);
}

} // namespace sinew
