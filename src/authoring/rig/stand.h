#pragma once

#include "motion/body/body_rig.h"

namespace sinew {

// How a humanoid that was saved in a T-pose, or in the middle of a jump, is stood up.
struct StandSpec {
    float armSpread = 14;     // Degrees out from hanging straight down.
    float ankleHeight = 0.1F; // Metres above the ground.
    float fingerCurl = 18;    // Degrees at each knuckle.

    static void fields(auto& self, auto&& visit) {
        visit("arm_spread", self.armSpread);
        visit("ankle_height", self.ankleHeight);
        visit("finger_curl", self.fingerCurl);
    }
};

// Upright over the origin of actor space, on straight legs, with the arms hanging. `rig` was made from `skeleton`.
Pose standingPose(const Skeleton& skeleton, const BodyRig& rig, const StandSpec& spec);

} // namespace sinew
