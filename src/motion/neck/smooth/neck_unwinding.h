#pragma once

#include "motion/neck/smooth/smooth_neck.h"

// Tracking finds only the local minimum near the last pose. A target that has gone round behind the creature, or past
// an obstacle, may have a better one the other way round. The neck gets there by unwinding or, if an obstacle is in
// the way of that, by drawing back.
namespace sinew {

// Looks for such a pose if the neck is strained, and starts toward it.
void reviewPose(const NeckProblem& problem, const NeckGoal& goal, const ChainPose& pose, SmoothState& state);

// Advances the unwinding by `dt` seconds, and returns the swings that the neck should now have.
PerBone<vec2> stepUnwinding(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal,
                            const ChainPose& pose, float dt, SmoothState& state);

// The same for drawing back. It returns the point that the tip should make for.
vec3 stepDrawingBack(const Chain& chain, const ChainPose& pose, float dt, SmoothState& state);

} // namespace sinew
