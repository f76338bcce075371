#include "motion/core/skeleton.h"

#include "motion/core/input_error.h"

#include <cassert>

namespace sinew {

mat4 Transform::matrix() const {
    const mat3 axes = glm::mat3_cast(rotation);
    return {vec4(axes[0] * scale.x, 0), vec4(axes[1] * scale.y, 0), vec4(axes[2] * scale.z, 0), vec4(translation, 1)};
}

Transform blend(const Transform& a, const Transform& b, float share) {
    return {glm::mix(a.translation, b.translation, share), blendRotations(a.rotation, b.rotation, share),
            glm::mix(a.scale, b.scale, share)};
}

void blendToward(std::span<Transform> pose, std::span<const Transform> other, float share) {
    assert(pose.size() == other.size());
    for (size_t joint = 0; joint < pose.size(); ++joint)
        pose[joint] = blend(pose[joint], other[joint], share);
}

bool Skeleton::isAncestor(int ancestor, int joint) const {
    int above = joints[joint].parent;
    while (above > ancestor)
        above = joints[above].parent;
    return above == ancestor;
}

bool Skeleton::isDepthFirst() const {
    std::vector<int> open;
    for (int joint = 0; joint < size(); ++joint) {
        const int parent = joints[joint].parent;
        while (!open.empty() && open.back() != parent)
            open.pop_back();
        if (open.empty() && parent != noJoint)
            return false;
        open.push_back(joint);
    }
    return true;
}

bool Skeleton::hasTreeOf(const Skeleton& other) const {
    return std::ranges::equal(joints, other.joints,
                              [](const Joint& a, const Joint& b) { return a.name == b.name && a.parent == b.parent; });
}

std::vector<int> Skeleton::path(int ancestor, int joint) const {
    if (!isAncestor(ancestor, joint))
        throw InputError("joint \"" + joints[ancestor].name + "\" is not an ancestor of \"" + joints[joint].name + '"');
    std::vector<int> found{joint};
    while (found.back() != ancestor)
        found.push_back(joints[found.back()].parent);
    std::reverse(found.begin(), found.end());
    return found;
}

} // namespace sinew
