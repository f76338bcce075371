#pragma once

#include "motion/core/pose.h"

namespace sinew {

// An arm or a leg: shoulder, elbow and wrist, or hip, knee and ankle.
struct LimbRig {
    int upper = noJoint;
    int lower = noJoint;
    int end = noJoint;
    float length = 0;          // Metres, straightened.
    vec3 bendInUpper{0, 0, 1}; // Where the elbow points, fixed to the upper bone so that it stays a hinge.
    // Where the lower bone ends, in its own space, if the end joint is not its descendant: a foot on the root, say.
    std::optional<vec3> looseEnd;

    [[nodiscard]] bool exists() const { return upper != noJoint; }
    [[nodiscard]] vec3 endIn(const Pose& pose) const {
        return looseEnd ? vec3(pose.inActor[lower] * vec4(*looseEnd, 1)) : pose.position(end);
    }
};

// `restBend`, in actor space, is where the elbow points if the limb is straight at rest. Throws InputError.
LimbRig makeLimbRig(const Skeleton& skeleton, int upper, int lower, int end, vec3 restBend);

struct LimbGoal {
    vec3 target{0};          // Actor space. Out of reach, the limb points at it.
    vec3 pole{0, 0, 1};      // The direction in which the elbow should point; any length.
    float softness = 0.04F;  // The share of the length over which straightening slows. Under 0.035 a knee pops.
    float swivelSpeed = 480; // Degrees a second at which the elbow may swing round to the pole.
};

struct LimbState {
    vec3 bend{0}; // Where the elbow pointed last, in actor space; zero before the first solve.

    static void fields(auto& self, auto&& visit) { visit("bend", self.bend); }
};

// Moves a loose end joint to the end of the lower bone.
void carryEnd(const Skeleton& skeleton, const LimbRig& rig, Pose& pose);

// Two-bone IK. The end joint keeps its rotation relative to the lower bone.
void solveLimb(const Skeleton& skeleton, const LimbRig& rig, const LimbGoal& goal, float dt, LimbState& state,
               Pose& pose);

} // namespace sinew
