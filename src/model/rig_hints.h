#pragma once

#include "runtime/parts/look_ranges.h"
#include "runtime/parts/node_constraint.h"
#include "runtime/parts/vrm_spring.h"

#include <map>

namespace sinew {

struct SpringBoneHint : VrmBoneValues { // In the model's space and units.
    int joint = noJoint;
};

struct SpringHint {
    std::vector<SpringBoneHint> bones; // Those that turn, from the base. Each points at the next.
    int end = noJoint;                 // What the last points at, or the last itself if nothing lies beyond it.
    int centre = noJoint;
    std::vector<size_t> colliderGroups; // Indices in RigHints::colliderGroups.
};

struct ColliderHint {
    int joint = noJoint;
    Capsule shape; // In the joint's space and units.
};

using Expression = std::map<int, float>; // Morph weights, by their index.

// What a file declares about its own rig, as a VRM avatar does.
struct RigHints {
    std::map<std::string, int> humanBones; // Joints, by VRM's names.
    std::optional<vec3> forward;           // If it is known, the model is also in metres, with +Y up.

    std::vector<SpringHint> springs; // One that hangs from another comes after it.
    std::vector<std::vector<ColliderHint>> colliderGroups;
    std::vector<NodeConstraint> constraints; // Each comes after those that it depends on.

    Expression blink;
    std::optional<LookRanges> lookRanges;
    bool looksByMorphs = false;      // Otherwise its eye bones turn.
    std::array<Expression, 4> looks; // Left, right, up and down.
};

} // namespace sinew
