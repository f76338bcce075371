#pragma once

#include "motion/core/workers.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {

struct ReachedPose {
    ReachResult result;
    float stretch = 0; // As in ChainPose.
    vec3 tip{0};       // In actor space.
};

// Widest solves eight targets at a time where the processor has AVX2. Portably always solves one at a time.
enum class Vectorise { Widest, Portably };

// The caller's storage for the results of a batch.
struct ReachedPoses {
    std::span<ReachedPose> poses; // One for each target.
    std::span<quat> rotations;    // ChainPose::locals of every bone, target by target; empty if they are not wanted.
};

// `reachSmoothly` for many targets, with the same results. A problem with obstacles or elliptical limits is
// solved one at a time.
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out,
               Vectorise how = Vectorise::Widest);
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Workers& workers);

} // namespace sinew
