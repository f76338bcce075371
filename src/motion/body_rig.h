#pragma once

#include "motion/limb.h"

#include <array>

namespace sinew {

// Pairs are indexed left, right.
constexpr int leftSide = 0;
constexpr int rightSide = 1;

inline vec3 outward(int side) {
    return side == leftSide ? leftAxis : -leftAxis;
}

// Which joints of a skeleton play a humanoid's parts.
struct BodyJoints {
    int hips = noJoint;
    int head = noJoint;
    std::array<std::array<int, 3>, 2> arms{}; // Shoulder, elbow, wrist.
    std::array<std::array<int, 3>, 2> legs{}; // Hip, knee, ankle.
};

// What the body solver needs to know about a skeleton, measured once at rest in actor space.
struct BodyRig {
    std::vector<int> spine; // From the hips to the joint that carries the arms.
    std::vector<int> neck;  // From above that joint to the head.
    std::array<int, 2> clavicles{noJoint, noJoint};
    std::array<LimbRig, 2> arms;
    std::array<LimbRig, 2> legs;
    Facing chest;
    Facing head;
    std::array<Facing, 2> hands;
    std::array<Facing, 2> feet;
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
