#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

// Finds limbs, heads and tails from a skeleton's shape, for a rig whose names do not reveal them.
namespace sinew {

// Two branches of one joint whose bones match in length, as a left and a right limb do.
struct BranchPair {
    int fork = noJoint;                              // Their common parent.
    std::array<int, 2> tops{};                       // The first joint of each.
    std::array<LimbJoints, 2> limbs{noLimb, noLimb}; // Either may be the left one.
    float limbSize = 0; // The geometric mean of the two long bones; 0 if it is too short to be a limb.
};

// Sorted by `limbSize`, the largest first.
std::vector<BranchPair> branchPairs(const Bones& bones);

// The joint on the way up from `chest` that is most like a head, or noJoint.
int headAbove(const Bones& bones, const std::vector<BranchPair>& pairs, int chest, vec3 up);

// The ends of the line of joints down the middle of an animal. Either may be noJoint.
struct BodyEnds {
    int head = noJoint;
    int tailTip = noJoint;
};

// `head` may be noJoint, for one to be found.
BodyEnds bodyEnds(const Bones& bones, const std::vector<BranchPair>& pairs, int head, vec3 up);

// The base of a neck or tail: the first joint of the run that ends at `tip` and has no limb attached.
int chainBase(const Bones& bones, const std::vector<BranchPair>& pairs, int tip, vec3 up);

} // namespace sinew
