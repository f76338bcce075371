#pragma once

#include "motion/core/math.h"
#include "motion/core/parameter.h"

#include <array>
#include <optional>

namespace sinew {

struct BodyParams {
    float follow = 0.3F;
    float armComfort = 0.8F;
    float hipShare = 0.5F;
    float hipRange = 0.24F;
    float crouch = 0.75F;
    float spineLimit = 80;
    float twist = 0.55F;
    float shrug = 0.2F;
    float softness = 0.04F;
    float elbowOut = 30;
    float swivelSpeed = 480;
    float counterSwing = 0.5F;
    float headAim = 0.8F;
    float headLimit = 70;
    float wholeBody = 1;
    float twistJoints = 1;
};

inline constexpr std::array bodyFields{
    number<&BodyParams::follow>("follow", "", 0, 0.8F,
                                "The share of the hand's travel that the torso joins in even when the arm would do."),
    number<&BodyParams::armComfort>("arm_comfort", "", 0.5F, 0.95F,
                                    "The share of the arm's length beyond which the torso does the reaching."),
    number<&BodyParams::hipShare>(
        "hip_share", "", 0, 1,
        "The share of the torso's level travel that the hips make; the spine bends for the rest."),
    number<&BodyParams::hipRange>("hip_range", "m", 0, 0.5F, "How far the hips may shift over the planted feet."),
    number<&BodyParams::crouch>("crouch", "", 0, 1, "The share of a low reach that comes from bending the knees."),
    number<&BodyParams::spineLimit>("spine_limit", "deg", 0, 120, "The greatest bend of pelvis and spine together."),
    number<&BodyParams::twist>("twist", "", 0, 1,
                               "How far the torso turns to bring the leading shoulder to the target."),
    number<&BodyParams::shrug>("shrug", "", 0, 0.5F, "How far the clavicle follows a reaching arm."),
    number<&BodyParams::softness>("softness", "", 0, 0.2F,
                                  "The share of a limb's length over which it slows as it straightens. 0 lets it pop."),
    number<&BodyParams::elbowOut>("elbow_out", "deg", 0, 90, "How far the elbows point outward from straight down."),
    number<&BodyParams::swivelSpeed>("swivel_speed", "deg/s", 60, 2000,
                                     "How fast an elbow or knee may swing round to where it should point."),
    number<&BodyParams::counterSwing>("counter_swing", "", 0, 1.5F,
                                      "How far the free arm swings against the torso's lean, for balance."),
    number<&BodyParams::headAim>("head_aim", "", 0, 1, "How fully the head turns to what it watches."),
    number<&BodyParams::headLimit>("head_limit", "deg", 0, 110, "The greatest turn of the head from the chest."),
    number<&BodyParams::wholeBody>(
        "whole_body", "", 0, 1, "How fully the trunk moves to meet several goals at once. At 0 it serves their mean."),
    number<&BodyParams::twistJoints>(
        "twist_joints", "", 0, 1, "How fully the twist joints along a forearm take their share of the wrist's roll."),
};

enum class Lead { LeftHand, RightHand, Head };

constexpr auto namesOf(Lead) {
    return std::to_array<std::string_view>({"left_hand", "right_hand", "head"});
}

struct FootPlacement {
    vec3 offset{0}; // From where the base pose has the foot, in actor space.
    float turn = 0; // Degrees to the left.

    static void fields(auto& self, auto&& visit) {
        visit("offset", self.offset);
        visit("turn", self.turn);
    }
};

// A hand that neither leads nor is pinned hangs free. One with no direction given stays in line with its forearm.
struct HandPlacement {
    std::optional<vec3> pin;
    bool carried = false;              // The pin is given for the rest pose, and the chest carries it.
    std::optional<vec3> fingersToward; // A point, as for a saw.
    std::optional<vec3> fistToward;    // A point for the little finger's end of the fist, as for a spoon.
    vec3 thumb{0, 1, 0};               // With `fingersToward`, the way that the thumb faces.

    static void fields(auto& self, auto&& visit) {
        visit("pin", self.pin);
        visit("carried", self.carried);
        visit("fingers_toward", self.fingersToward);
        visit("fist_toward", self.fistToward);
        visit("thumb", self.thumb);
    }
};

// How a body stands when it is at ease. Positions are in actor space.
struct BodyStance {
    Lead lead = Lead::RightHand;
    vec3 hipOffset{0};    // From the base pose.
    float lean = 0;       // Degrees forward.
    float hipFreedom = 1; // The share of their usual travel and lag that the hips have; near 0 on a seat.
    std::array<FootPlacement, 2> feet;
    std::array<HandPlacement, 2> hands;
    std::optional<vec3> gaze; // Without one, the head watches the leading hand or looks ahead.

    static void fields(auto& self, auto&& visit) {
        visit("lead", self.lead);
        visit("hip_offset", self.hipOffset);
        visit("lean", self.lean);
        visit("hip_freedom", self.hipFreedom);
        visit("left_foot", self.feet[0]);
        visit("right_foot", self.feet[1]);
        visit("left_hand", self.hands[0]);
        visit("right_hand", self.hands[1]);
        visit("gaze", self.gaze);
    }
};

} // namespace sinew
