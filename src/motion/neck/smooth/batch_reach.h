#pragma once

#include "motion/core/workers.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {

struct ReachedPose {
    ReachResult result;
    float stretch = 0;
    vec3 tip{0};
};

// Widest is eight targets at a time where the processor has AVX2. Portably, and elsewhere, it is the single path.
enum class Vectorise { Widest, Portably };

// Where a batch's results go: a pose for each target and, unless it is empty, a rotation for each of its bones.
struct ReachedPoses {
    std::span<ReachedPose> poses;
    std::span<quat> rotations;
};

// `reachSmoothly` for many targets, with the same results. A problem with obstacles or oval limits is
// solved one at a time.
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out,
               Vectorise how = Vectorise::Widest);
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Workers& workers);

} // namespace sinew
