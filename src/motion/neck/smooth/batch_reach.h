#pragma once

#include "motion/core/workers.h"
#include "motion/neck/smooth/smooth_reach.h"

namespace sinew {

struct ReachedPose {
    ReachResult result;
    float stretch = 0; // As in ChainPose.
    vec3 tip{0};       // In actor space.
};

// Both mean the same. It is kept for programs that pass one.
enum class Vectorise { Widest, Portably };

// The caller's storage for the results of a batch.
struct ReachedPoses {
    std::span<ReachedPose> poses; // One for each target.
    std::span<quat> rotations;    // ChainPose::locals of every bone, target by target; empty if they are not wanted.
};

// `reachSmoothly` for many targets, with the same results, on this thread or shared among the workers.
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out,
               Vectorise how = Vectorise::Widest);
void reachMany(const NeckProblem& problem, std::span<const vec3> targets, ReachedPoses out, Workers& workers);

} // namespace sinew
