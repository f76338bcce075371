#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

// Unit directions in the model's space.
struct RigAxes {
    vec3 forward{0, 0, 1};
    vec3 up{0, 1, 0};
};

// Up runs from the feet to the head. Forward is where the toes point, else what left and right imply.
RigAxes bodyAxes(const Bones& bones, const Roles& roles);

bool toesShowFacing(const Bones& bones, const Roles& roles);

// Up is away from the ground that its legs stand on, and forward is toward the head.
RigAxes creatureAxes(const Bones& bones, const Roles& roles);

// These take a pair of limbs, of which either may be missing. The base is the mean position of their upper joints, or
// nothing if there are none. The direction is the sum of their vectors from upper joint to end, and may be zero.
std::optional<vec3> limbBase(const Bones& bones, const std::array<LimbJoints, 2>& limbs);
vec3 limbDirection(const Bones& bones, const std::array<LimbJoints, 2>& limbs);

} // namespace sinew
