#pragma once

#include "authoring/rig/shape.h"

namespace sinew {

// How an animal stands in its model's space.
struct Footing {
    vec3 up{0, 1, 0};             // A coordinate axis.
    std::vector<BranchPair> legs; // The pairs that go down to the lowest joints.

    [[nodiscard]] bool standsOn(const Bones& bones, int joint) const; // Whether it is in one of the legs.
};

// Where a model most likely faces, given its up: +Z as in glTF, or -Y as in Blender if Z is up.
inline vec3 usualForward(vec3 up) {
    return std::abs(up.z) == 1 ? glm::cross(leftAxis, up) : forwardAxis;
}

// Up is +Y, as glTF has it, unless more pairs of limbs stand on one plane with another axis up.
Footing footingOf(const Bones& bones, const std::vector<BranchPair>& pairs);

} // namespace sinew
