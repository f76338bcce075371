#include "authoring/rig/figure.h"

namespace sinew {
namespace {

constexpr float maxPartGrowth = 1.25F; // Of the diagonal of an animal's bounds, by a part that hangs from elsewhere.

using MaybeBounds = std::optional<Bounds>;

MaybeBounds joinedBounds(const MaybeBounds& a, const MaybeBounds& b) {
    if (!a || !b)
        return a ? a : b;
    return Bounds{glm::min(a->min, b->min), glm::max(a->max, b->max)};
}

std::vector<MaybeBounds> boundsByJoint(const Skeleton& skeleton, const Flesh& flesh) {
    std::vector<MaybeBounds> bounds(skeleton.joints.size());
    for (const auto& [joint, point] : flesh.samples())
        bounds[joint] = joinedBounds(bounds[joint], Bounds{point, point});
    return bounds;
}

float diagonalOf(const MaybeBounds& bounds) {
    return bounds ? glm::distance(bounds->min, bounds->max) : 0;
}

} // namespace

Bounds humanoidBounds(const Skeleton& skeleton, const BodyRig& rig, const Flesh& flesh) {
    const std::vector<MaybeBounds> parts = boundsByJoint(skeleton, flesh);
    std::vector<bool> counts(parts.size());
    MaybeBounds whole;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        counts[joint] =
            joint == rig.hips() || std::ranges::count(rig.legs, joint, &LimbRig::end) > 0 ||
            (parent != noJoint && counts[parent] && std::ranges::count(rig.arms, parent, &LimbRig::end) == 0);
        if (counts[joint])
            whole = joinedBounds(whole, parts[joint]);
    }
    return whole.value_or(flesh.bounds);
}

Bounds creatureBounds(const Skeleton& skeleton, int head, const Flesh& flesh) {
    const std::vector<MaybeBounds> parts = boundsByJoint(skeleton, flesh);
    int top = noJoint;
    for (int joint = head; joint != noJoint; joint = skeleton.joints[joint].parent)
        if (joint != head && parts[joint] && skeleton.joints[joint].skinned)
            top = joint;
    if (top == noJoint)
        return flesh.bounds;
    MaybeBounds core = parts[top];
    for (int joint = top + 1; joint < skeleton.size() && skeleton.joints[joint].parent >= top; ++joint)
        core = joinedBounds(core, parts[joint]);
    MaybeBounds whole = core;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        // A chain, such as a tail or a leg, is part of the animal however long it is. Scenery has one joint at most.
        const auto isFleshedJoint = [&](int other) {
            return other != noJoint && other < skeleton.size() && skeleton.joints[other].skinned && parts[other];
        };
        const bool inChain =
            isFleshedJoint(joint) && (isFleshedJoint(skeleton.joints[joint].parent) ||
                                      (isFleshedJoint(joint + 1) && skeleton.joints[joint + 1].parent == joint));
        if (inChain || diagonalOf(joinedBounds(core, parts[joint])) <= maxPartGrowth * diagonalOf(core))
            whole = joinedBounds(whole, parts[joint]);
    }
    return whole.value_or(flesh.bounds);
}

} // namespace sinew
