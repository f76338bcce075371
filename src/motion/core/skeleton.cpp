#include "motion/core/skeleton.h"

#include "motion/core/input_error.h"

#include <cassert>

namespace sinew {
namespace {

// In depth-first order, a joint's parent is the joint before it or one of that joint's ancestors.
int firstOutOfOrder(std::span<const Joint> joints) {
    for (int joint = 0; joint < std::ssize(joints); ++joint) {
        int candidate = joint - 1;
        while (candidate != noJoint && candidate != joints[joint].parent)
            candidate = joints[candidate].parent;
        if (candidate != joints[joint].parent)
            return joint;
    }
    return noJoint;
}

} // namespace

mat4 Transform::matrix() const {
    const mat3 axes = glm::mat3_cast(rotation);
    return {vec4(axes[0] * scale.x, 0), vec4(axes[1] * scale.y, 0), vec4(axes[2] * scale.z, 0), vec4(translation, 1)};
}

Transform blend(const Transform& a, const Transform& b, float weight) {
    return {glm::mix(a.translation, b.translation, weight), blendRotations(a.rotation, b.rotation, weight),
            glm::mix(a.scale, b.scale, weight)};
}

void blendToward(std::span<Transform> pose, std::span<const Transform> other, float weight) {
    assert(pose.size() == other.size());
    for (size_t joint = 0; joint < pose.size(); ++joint)
        pose[joint] = blend(pose[joint], other[joint], weight);
}

bool Skeleton::isAncestor(int ancestor, int joint) const {
    require(joint, "a search of ancestors");
    int above = joint;
    do {
        const int parent = joints[above].parent;
        if (parent < noJoint || parent >= above) // Following it could leave the list, or go round for ever.
            requireDepthFirst();
        above = parent;
    } while (above > std::max(ancestor, noJoint));
    return above == ancestor;
}

bool Skeleton::isDepthFirst() const {
    return firstOutOfOrder(joints) == noJoint;
}

void Skeleton::require(int joint, std::string_view purpose) const {
    requireJoint(joint, joints.size(), purpose);
}

void Skeleton::requireDepthFirst() const {
    if (const int joint = firstOutOfOrder(joints); joint != noJoint)
        throw InputError("joint \"" + joints[joint].name + "\" (" + std::to_string(joint) + ", with parent " +
                         std::to_string(joints[joint].parent) +
                         ") is out of depth-first order: it must directly follow its parent or one of that "
                         "parent's descendants");
}

bool Skeleton::hasTreeOf(const Skeleton& other) const {
    return std::ranges::equal(joints, other.joints,
                              [](const Joint& a, const Joint& b) { return a.name == b.name && a.parent == b.parent; });
}

std::vector<int> Skeleton::path(int ancestor, int joint) const {
    require(ancestor, "the start of a chain");
    require(joint, "the end of a chain");
    requireDepthFirst();
    if (!isAncestor(ancestor, joint))
        throw InputError("joint \"" + joints[ancestor].name + "\" is not an ancestor of \"" + joints[joint].name + '"');
    std::vector<int> found{joint};
    while (found.back() != ancestor)
        found.push_back(joints[found.back()].parent);
    std::reverse(found.begin(), found.end());
    return found;
}

void requireJoint(int joint, size_t jointCount, std::string_view purpose) {
    if (joint == noJoint)
        throw InputError("no joint is given for " + std::string(purpose));
    if (joint < 0 || static_cast<size_t>(joint) >= jointCount)
        throw InputError("joint " + std::to_string(joint) + " is given for " + std::string(purpose) +
                         ", but the skeleton has " + std::to_string(jointCount) + " joints");
}

} // namespace sinew
