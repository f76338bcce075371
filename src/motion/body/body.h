#pragma once

#include "motion/body/body_params.h"
#include "motion/body/body_rig.h"
#include "motion/body/hip_mass.h"

namespace sinew {

struct BodyInput {
    vec3 target{0};           // For the leading joint, in actor space.
    vec3 rootAcceleration{0}; // Metres a second squared, in actor space.
    vec3 aimShift{0};         // Of the point that the leading hand is turned to.
};

struct BodyState {
    HipState hip;
    vec3 anchor{0}; // Where the hips would be with no inertia, in actor space.
    std::array<LimbState, 2> arms;
    std::array<LimbState, 2> legs;

    static void fields(auto& self, auto&& visit) {
        visit("hip", self.hip);
        visit("anchor", self.anchor);
        visit("left_arm", self.arms[leftSide]);
        visit("right_arm", self.arms[rightSide]);
        visit("left_leg", self.legs[leftSide]);
        visit("right_leg", self.legs[rightSide]);
    }
};

// The head leads in place of a missing hand.
Lead possibleLead(const BodyRig& rig, Lead wanted);

// Here and below, the stance's lead must be a possible one.
int leadingJoint(const BodyRig& rig, const BodyStance& stance);

// A whole humanoid with one goal, for a game that uses the solvers without the actor runtime. It takes the leading
// joint to the target, over the base pose in `pose`: hip mass, spine, legs, arms, then the head. A target that is not
// finite leaves the pose and the state alone.
void solveBody(const Skeleton& skeleton, const BodyRig& rig, const BodyStance& stance, const BodyParams& params,
               const HipParams& hipParams, const BodyInput& input, float dt, BodyState& state, Pose& pose);

} // namespace sinew
