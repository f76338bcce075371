#pragma once

#include "motion/body/body_params.h"
#include "motion/body/body_rig.h"

namespace sinew {

// A joint along a forearm, which spreads the wrist's roll over the skin.
struct TwistJoint {
    int joint = noJoint;
    float share = 0; // Of the wrist's roll, over and above what the twist joints that carry it take.
};

// The joints on the line from elbow to wrist that hang from the forearm, whether or not they carry the hand. Each rolls
// by as much of the wrist's roll as it is along that line.
std::vector<TwistJoint> findTwistJoints(const Skeleton& skeleton, const Pose& rest, const LimbRig& arm);

// An arm or a leg, and how it sits on its body.
struct Extremity {
    LimbRig limb;
    int side = leftSide;
    Facing end;                       // Of the foot; or of the hand, with forward along the fingers and up the thumb.
    Facing carrier;                   // For an arm: the chest, or whatever else it hangs from.
    int clavicle = noJoint;           // For an arm: a joint between the two, which may shrug.
    std::vector<TwistJoint> twists{}; // For an arm.
};

// The point that a head watches lies this many arm lengths ahead of the hand, so that it stays calm as the hand passes.
constexpr float gazeBeyondHand = 0.5F;

// Poses legs, arms and the head once the trunk is solved. Actor space.
struct ExtremitySolver {
    const Skeleton& skeleton;
    const BodyParams& params;
    float dt;
    Pose& pose;

    // `place` is the foot's, before it is turned to the left.
    void plantFoot(const Extremity& leg, const Transform& place, float turnDegrees, LimbState& state) const;

    void reach(const Extremity& arm, vec3 target, LimbState& state) const;

    // For an arm with no goal. `trunkBend` is the chest's lean, as a rotation vector.
    void hang(const Extremity& arm, vec3 trunkBend) const;

    // The rotation that a placement asks of a hand where it now is; nothing if it gives no direction.
    [[nodiscard]] std::optional<quat> handRotation(const Extremity& arm, const HandPlacement& hand,
                                                   vec3 aimShift) const;
    void turnHand(const Extremity& arm, quat rotation) const;

    // `neck` ends with the head. Its joints share the turn; as `headAlone` rises to 1 the head makes all of it, and so
    // keeps its position.
    void aimHead(const Facing& chest, std::span<const int> neck, vec3 direction, float headAlone) const;
};

} // namespace sinew
