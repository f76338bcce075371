#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

// In the model's space.
struct RigAxes {
    vec3 forward{0, 0, 1};
    vec3 up{0, 1, 0};
};

// Up runs from the feet to the head. Forward is where the toes point, else what left and right imply.
RigAxes bodyAxes(const Bones& bones, const Roles& roles);

// Forward is toward the head.
RigAxes creatureAxes(const Bones& bones, const Roles& roles);

// Of a pair of limbs, or the one that there is: where they start, and the sum of their spans.
std::optional<vec3> limbBase(const Bones& bones, const std::array<LimbJoints, 2>& limbs);
vec3 limbDirection(const Bones& bones, const std::array<LimbJoints, 2>& limbs);

} // namespace sinew
