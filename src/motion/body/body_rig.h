#pragma once

#include "motion/body/limb.h"

#include <array>

namespace sinew {

// Pairs are indexed left, right.
constexpr int leftSide = 0;
constexpr int rightSide = 1;

inline vec3 outward(int side) {
    return side == leftSide ? leftAxis : -leftAxis;
}

// A body without arms or legs is measured by its trunk, from the hips to the head.
constexpr float minTrunkLength = 0.01F; // Metres.
constexpr float legToTrunk = 1.4F;

using LimbJoints = std::array<int, 3>;
constexpr LimbJoints noLimb{noJoint, noJoint, noJoint};

// Which joints of a skeleton play a humanoid's parts. Any but the hips may be missing.
struct BodyJoints {
    int hips = noJoint;
    int head = noJoint;
    std::array<LimbJoints, 2> arms{noLimb, noLimb}; // Shoulder, elbow, wrist.
    std::array<LimbJoints, 2> legs{noLimb, noLimb}; // Hip, knee, ankle.
};

// What the body solver needs to know about a skeleton, measured once at rest in actor space.
struct BodyRig {
    std::vector<int> spine; // From the hips to the joint that carries the arms.
    std::vector<int> neck;  // From above that joint to the head; empty without a head, for which the chest then stands.
    std::array<int, 2> clavicles{noJoint, noJoint};
    std::array<LimbRig, 2> arms;
    std::array<LimbRig, 2> legs;
    Facing chest;
    Facing head;
    std::array<Facing, 2> hands;
    std::array<Facing, 2> feet;
    float armLength = 0; // Metres. Without such a limb, what would suit the trunk.
    float legLength = 0;
    Pose rest;

    [[nodiscard]] int hips() const { return spine.front(); }

    // Takes a point of the rest pose to where the chest now carries it.
    [[nodiscard]] mat4 carriedByChest(const Pose& pose) const {
        return pose.inActor[chest.joint] * glm::inverse(rest.inActor[chest.joint]);
    }
};

// Throws InputError if the joints do not form a body.
BodyRig makeBodyRig(const Skeleton& skeleton, const BodyJoints& joints);

} // namespace sinew
