#pragma once

#include "motion/core/wide.h"

#include <span>

namespace sinew {

constexpr int maxChainBones = 64;

template <class Value>
using PerBone = std::array<Value, maxChainBones>;

// A neck in its base pose, which the solvers bend. Actor space.
struct Chain {
    int count = 0;
    int padded = 0;      // `count`, rounded up to fours with bones that have no length and no axes.
    int stretchable = 0; // This many bones from the base may lengthen; a skull may not.
    float length = 0;
    float longestBone = 0;
    vec3 base{0};
    vec3 chord{0};      // From the base to the tip.
    float restCurl = 0; // The sum of the angles between its bones, in radians, or a little more.
    PerBone<float> lengths{};
    std::array<float, maxChainBones + 1> distances{}; // Of each joint from the base, along the chain.
    Vectors<maxChainBones> directions{};
    Vectors<maxChainBones> pitchAxes{}; // Positive pitch raises the bone.
    Vectors<maxChainBones> yawAxes{};   // Positive yaw turns it to the left.

    explicit Chain(std::span<const vec3> joints); // From base to tip; no two alike.

    [[nodiscard]] vec3 rotationVector(int bone, vec2 swing) const {
        return pitchAxes[bone] * swing.x + yawAxes[bone] * swing.y;
    }
};

// A bent chain.
struct ChainPose {
    PerBone<vec2> swings{};            // Pitch and yaw of each joint from the base pose, in radians.
    float stretch = 0;                 // The share by which the bones have lengthened.
    Rotations<maxChainBones> locals;   // Each joint's swing, in the space that its parent carries it to.
    Rotations<maxChainBones> turns;    // The whole rotation of each bone from the base pose.
    Vectors<maxChainBones> directions; // Of each bone.
    Vectors<maxChainBones + 1> joints;
};

// Works out the rest of the pose from `swings` and `stretch`.
void bend(const Chain& chain, ChainPose& pose);

// `count` equal bones from the origin along +Z.
Chain straightChain(int count, float boneLength);

} // namespace sinew
