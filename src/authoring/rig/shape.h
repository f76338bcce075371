#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

// What a skeleton's shape tells when its names say nothing.
namespace sinew {

// Two branches of one joint whose bones match in length.
struct BranchPair {
    int fork = noJoint;
    std::array<int, 2> tops{};
    std::array<LimbJoints, 2> limbs{noLimb, noLimb}; // In no order of sides.
    float limbSize = 0; // The geometric mean of the two long bones; 0 if it is too short to be a limb.
};

// The most limb-like first.
std::vector<BranchPair> branchPairs(const Bones& bones);

// The joint on the way up from `chest` that is most like a head, or noJoint.
int headAbove(const Bones& bones, const std::vector<BranchPair>& pairs, int chest, vec3 up);

// The ends of the line of joints down the middle of an animal. Either may be noJoint.
struct BodyEnds {
    int head = noJoint;
    int tailTip = noJoint;
};

// `head` may be noJoint, for one to be found.
BodyEnds bodyEnds(const Bones& bones, const std::vector<BranchPair>& pairs, int head);

// The first joint of the stretch that ends at `tip` and carries no limb.
int chainBase(const Bones& bones, const std::vector<BranchPair>& pairs, int tip);

} // namespace sinew
