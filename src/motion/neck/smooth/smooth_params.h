#pragma once

#include "motion/core/parameter.h"

#include <array>

namespace sinew {

// Stiffness, pitch limit and yaw limit each vary along the neck as a parabola through its values at the base, the
// middle and the head.
struct SmoothParams {
    float facing = 6;
    float jointSpeed = 720;
    float relax = 0.4F;
    float unwindTime = 0.9F;
    bool avoid = true;
    float baseStiffness = 1;
    float middleStiffness = 1;
    float headStiffness = 1;
    float basePitch = 1;
    float middlePitch = 1;
    float headPitch = 1;
    float baseYaw = 1;
    float middleYaw = 1;
    float headYaw = 1;
};

inline constexpr std::array smoothFields{
    number<&SmoothParams::facing>(
        "facing", "", 0, 30,
        "How strongly the head points outward and level. 0 is pure least bending; more makes a swan's S."),
    number<&SmoothParams::jointSpeed>("joint_speed", "deg/s", 10, 2000, "How fast any one joint may swing."),
    number<&SmoothParams::relax>("relax", "", 0.05F, 0.8F,
                                 "How quickly the neck lets go of bend that it no longer needs."),
    number<&SmoothParams::unwindTime>("unwind_time", "s", 0.2F, 3,
                                      "How long the neck takes to swing round when it is wound the wrong way."),
    toggle<&SmoothParams::avoid>("avoid", "Keep clear of obstacles, other actors and its own body."),
    number<&SmoothParams::baseStiffness>("base_stiffness", "", 0.1F, 10,
                                         "How much the joints at the shoulders resist bending, against the others."),
    number<&SmoothParams::middleStiffness>("middle_stiffness", "", 0.1F, 10,
                                           "How much the joints halfway resist bending, against the others."),
    number<&SmoothParams::headStiffness>("head_stiffness", "", 0.1F, 10,
                                         "How much the joints at the head resist bending, against the others."),
    number<&SmoothParams::basePitch>("base_pitch", "", 0.05F, 1,
                                     "The limit up and down at the shoulders, as a share of neck.limit."),
    number<&SmoothParams::middlePitch>("middle_pitch", "", 0.05F, 1,
                                       "The limit up and down halfway, as a share of neck.limit."),
    number<&SmoothParams::headPitch>("head_pitch", "", 0.05F, 1,
                                     "The limit up and down at the head, as a share of neck.limit."),
    number<&SmoothParams::baseYaw>("base_yaw", "", 0.05F, 1,
                                   "The limit to either side at the shoulders, as a share of neck.limit."),
    number<&SmoothParams::middleYaw>("middle_yaw", "", 0.05F, 1,
                                     "The limit to either side halfway, as a share of neck.limit."),
    number<&SmoothParams::headYaw>("head_yaw", "", 0.05F, 1,
                                   "The limit to either side at the head, as a share of neck.limit."),
};

} // namespace sinew
