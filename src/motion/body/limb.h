#pragma once

#include "motion/core/pose.h"

namespace sinew {

// The three joints of an arm or a leg: shoulder, elbow and wrist, or hip, knee and ankle. "Elbow" below stands for
// either middle joint.
struct LimbRig {
    int upper = noJoint;
    int lower = noJoint;
    int end = noJoint;
    float length = 0;          // Metres, straightened.
    vec3 bendInUpper{0, 0, 1}; // Where the elbow points, in the upper joint's space, so that it stays a hinge.
    // Where the lower bone ends, in its own space, if the end joint is not its descendant: a foot on the root, say.
    std::optional<vec3> looseEnd;

    [[nodiscard]] bool exists() const { return upper != noJoint; }
    // Where the lower bone ends, in actor space.
    [[nodiscard]] vec3 endIn(const Pose& pose) const {
        return looseEnd ? vec3(pose.inActor[lower] * vec4(*looseEnd, 1)) : pose.position(end);
    }
};

// `restBend`, in actor space, is where the elbow points if the limb is straight at rest. Throws InputError if a joint
// is missing or out of order, or a bone has no length.
LimbRig makeLimbRig(const Skeleton& skeleton, int upper, int lower, int end, vec3 restBend);

struct LimbGoal {
    vec3 target{0};          // In actor space. The limb points at one out of reach, and ignores one that is not finite.
    vec3 pole{0, 0, 1};      // The pole vector: the direction, in actor space, in which the elbow should point.
    float softness = 0.04F;  // Soft IK: the last fraction of the reach, where extension slows. Under 0.035 a knee pops.
    float swivelSpeed = 480; // The elbow's maximum speed about the line to the target, in degrees a second.
};

struct LimbState {
    vec3 bend{0}; // The unit direction in which the elbow last pointed, in actor space; zero before the first solve.

    static void fields(auto& self, auto&& visit) { visit("bend", self.bend); }
};

// Moves a loose end joint to the end of the lower bone.
void carryEnd(const Skeleton& skeleton, const LimbRig& rig, Pose& pose);

// Two-bone IK, in closed form. The law of cosines gives the elbow's angle for the distance to the target, which leaves
// the elbow free to swivel on a circle about the line to the target. It turns on that circle toward the pole, at a
// limited speed. The end joint keeps its rotation relative to the lower bone.
void solveLimb(const Skeleton& skeleton, const LimbRig& rig, const LimbGoal& goal, float dt, LimbState& state,
               Pose& pose);

} // namespace sinew
