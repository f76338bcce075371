#pragma once

#include "motion/math.h"

#include <array>
#include <span>

namespace sinew {

constexpr int maxChainBones = 64;

template <class Value>
using PerBone = std::array<Value, maxChainBones>;

// A neck in its base pose, which the solvers bend. Actor space.
struct Chain {
    int count = 0;
    int stretchable = 0; // This many bones from the base may lengthen; a skull may not.
    float length = 0;
    vec3 base{0};
    PerBone<vec3> bones;
    PerBone<vec3> pitchAxes; // Positive pitch raises the bone.
    PerBone<vec3> yawAxes;   // Positive yaw turns it to the left.

    Chain() = default;
    explicit Chain(std::span<const vec3> joints); // From base to tip; no two alike.

    [[nodiscard]] vec3 rotationVector(int bone, vec2 swing) const {
        return pitchAxes[bone] * swing.x + yawAxes[bone] * swing.y;
    }
};

// A bent chain.
struct ChainPose {
    PerBone<vec2> swings; // Pitch and yaw of each joint from the base pose, in radians.
    float stretch = 0;    // The share by which the bones have lengthened.
    PerBone<quat> turns;  // The whole rotation of each bone from the base pose.
    std::array<vec3, maxChainBones + 1> joints;
};

// Works out `turns` and `joints` from `swings` and `stretch`.
void bend(const Chain& chain, ChainPose& pose);

} // namespace sinew
