#pragma once

#include "motion/core/wide.h"

#include <span>

namespace sinew {

constexpr int maxChainBones = 64;

template <class Value>
using PerBone = std::array<Value, maxChainBones>;

// A neck in its base pose, which is the pose that the solvers bend it away from. It is in actor space and in metres.
// Bone i runs from joint i to joint i + 1. Joint 0 is the base, and joint `count` is the tip.
struct Chain {
    int count = 0;  // Of bones: 1 to `maxChainBones`.
    int padded = 0; // `count` rounded up to a multiple of four, for SIMD. The extra bones have no length and no axes.
    int stretchable = 0; // This many bones from the base may lengthen; those of the skull may not.
    float length = 0;    // The sum of the bones' lengths: one "chain length", the solvers' unit.
    float longestBone = 0;
    vec3 base{0};
    vec3 chord{0};      // From the base to the tip.
    float restCurl = 0; // An upper bound on the sum of the angles between successive bones, in radians.
    PerBone<float> lengths{};
    std::array<float, maxChainBones + 1> distances{}; // Of each joint from the base, along the chain.
    Vectors<maxChainBones> directions{};              // These three are unit vectors at right angles to each other.
    Vectors<maxChainBones> pitchAxes{};               // Positive pitch raises the bone.
    Vectors<maxChainBones> yawAxes{};                 // Positive yaw turns it to the left.

    explicit Chain(std::span<const vec3> joints); // Their positions from base to tip. Every bone must have a length.

    [[nodiscard]] vec3 rotationVector(int bone, vec2 swing) const {
        return pitchAxes[bone] * swing.x + yawAxes[bone] * swing.y;
    }
};

// A bent chain. `swings` and `stretch` are the solvers' unknowns, and `bend` computes the rest, in actor space.
struct ChainPose {
    PerBone<vec2> swings{};          // Pitch and yaw of each joint from the base pose, in radians. There is no twist.
    float stretch = 0;               // The fraction by which the stretchable bones have lengthened; 0 or more.
    Rotations<maxChainBones> locals; // Each joint's swing as a rotation, about its axes in the base pose.
    Rotations<maxChainBones> turns;  // Each bone's whole rotation from the base pose: the product of `locals` up to it.
    Vectors<maxChainBones> directions; // The unit direction of each bone.
    Vectors<maxChainBones + 1> joints; // Their positions.
};

// Forward kinematics: brings the rest of the pose up to date with `swings` and `stretch`.
void bend(const Chain& chain, ChainPose& pose);

// Metres between the two places of the joint that they put furthest apart. Both must be up to date.
float largestDistance(const Chain& chain, const ChainPose& one, const ChainPose& other);

// Draws `pose` back toward `from` until it is about `distance` metres from it, and returns how far it then is.
float keepWithin(const Chain& chain, const ChainPose& from, float distance, ChainPose& pose);

// `count` equal bones from the origin along +Z.
Chain straightChain(int count, float boneLength);

} // namespace sinew
