#pragma once

#include "motion/neck/smooth/neck_forces.h"
#include "motion/neck/smooth/neck_levers.h"

namespace sinew {

constexpr int mostLimitRounds = 4;

// The general case of a step, with tension, limits and contacts. `wishes` holds what each row wants and its own give.
// It leaves the new swings in `swings`, which starts as the pose's.
Forces sweepChain(const NeckProblem& problem, const ChainPose& pose, const Levers& levers, const Contacts& contacts,
                  const Wishes& wishes, vec3 lastPull, PerBone<vec2>& swings);

} // namespace sinew
