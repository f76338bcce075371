#pragma once

#include "motion/core/pose.h"

#include <array>

// A hand's fingers, as found in a skeleton. Points and directions are in metres in the hand's frame, which has its
// origin at the wrist, +Z along the forearm at rest and +Y toward the thumb.
namespace sinew {

struct Palm {
    vec3 knuckles{0};          // The middle of their row.
    quat rotation{1, 0, 0, 0}; // Takes +Z along the open fingers, and +Y along the knuckles toward the thumb.
    float facing = 1;          // The palm faces +X of that rotation in a right hand, and -X in a left.
    float fingerRadius = 0;

    [[nodiscard]] vec3 normal() const { return rotation * (facing * leftAxis); }

    // Where the middle of a handle of this radius lies when it is held.
    [[nodiscard]] vec3 seat(float radius) const;
};

// One bone of a finger. Its curl is 0 in the open hand and 1 in a fist.
struct Phalanx {
    int joint = noJoint;
    vec3 bone{0};          // From its joint to the next, in the open hand.
    vec3 hinge{0};         // The rotation vector of a curl of 1, in the open hand.
    quat open{1, 0, 0, 0}; // The joint's local rotation at a curl of 0.
    vec3 hingeInParent{0};
};

constexpr int maxPhalanges = 3;

struct Finger {
    vec3 base{0};
    std::vector<Phalanx> phalanges; // From the base; 1 to `maxPhalanges`.
    float slackness = 1;            // Times the hand's curl at ease: a little finger curls more than an index finger.

    // A thumb's base also swings away from the palm, to pass round a handle. These are as a phalanx's hinges.
    vec3 swing{0};
    vec3 swingInParent{0};
};

struct HandRig {
    Palm palm;
    std::vector<Finger> fingers; // With the thumb, if there is one.
};

// Finds the fingers below `wrist` by their shape alone. A finger is an unbranched run of at least two joints that ends
// in a leaf. A hand with none gets a palm that suits `armLength`. `facing` is as in Palm.
HandRig findHandRig(const Skeleton& skeleton, const Facing& wrist, float facing, float armLength);

} // namespace sinew
