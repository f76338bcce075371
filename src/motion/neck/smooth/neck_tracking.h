#pragma once

#include "motion/neck/smooth/smooth_neck.h"
#include "motion/neck/smooth/swept_contacts.h"

namespace sinew {

// What the neck is to do in one move.
struct Pursuit {
    NeckGoal goal;
    vec3 targetMove{0}; // Since the last move.
    bool urgent = false;
    const PerBone<vec2>* shape = nullptr; // Swings to keep near, in place of bending least.
};

// Moves `pose`, which must be up to date, for the length of `part`, which must be above zero.
void pursue(const NeckProblem& problem, const SmoothParams& params, const Pursuit& pursuit, TickPart part,
            SmoothState& state, ChainPose& pose);

} // namespace sinew
