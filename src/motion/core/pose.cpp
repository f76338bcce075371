#include "motion/core/pose.h"

#include "motion/core/wide.h"

namespace sinew {
namespace {

const mat4& parentToActor(const Skeleton& skeleton, const Pose& pose, int joint) {
    const int parent = skeleton.joints[joint].parent;
    return parent == noJoint ? skeleton.toActor : pose.inActor[parent];
}

} // namespace

// parent * local.matrix(), with one SIMD vector for each column.
void refreshOne(const Skeleton& skeleton, Pose& pose, int joint) {
    const mat4& parent = parentToActor(skeleton, pose, joint);
    const std::array columns{loadFour(&parent[0].x), loadFour(&parent[1].x), loadFour(&parent[2].x)};
    const auto byParent = [&](vec3 v) { return columns[0] * v.x + columns[1] * v.y + columns[2] * v.z; };
    const Transform& local = pose.local[joint];
    const mat3 axes = glm::mat3_cast(local.rotation);
    const Four origin = byParent(local.translation) + loadFour(&parent[3].x);
    mat4& matrix = pose.inActor[joint];
    for (int axis = 0; axis < 3; ++axis)
        storeFour(byParent(axes[axis]) * local.scale[axis], &matrix[axis].x);
    storeFour(origin, &matrix[3].x);
}

Pose restPose(const Skeleton& skeleton) {
    skeleton.requireDepthFirst();
    Pose pose;
    for (const Joint& joint : skeleton.joints)
        pose.local.push_back(joint.rest);
    pose.inActor.resize(pose.local.size());
    refresh(skeleton, pose);
    return pose;
}

[[gnu::flatten]] void refresh(const Skeleton& skeleton, Pose& pose) {
    for (int joint = 0; joint < skeleton.size(); ++joint)
        refreshOne(skeleton, pose, joint);
}

[[gnu::flatten]] void refresh(const Skeleton& skeleton, Pose& pose, int top) {
    refreshOne(skeleton, pose, top);
    for (int joint = top + 1; joint < skeleton.size() && skeleton.joints[joint].parent >= top; ++joint)
        refreshOne(skeleton, pose, joint);
}

void turnLocal(const Skeleton& skeleton, Pose& pose, int joint, quat rotation) {
    const mat3 parent(parentToActor(skeleton, pose, joint));
    const vec3 axis(rotation.x, rotation.y, rotation.z);
    // The transpose is the inverse up to scale. A mirror reverses the sense of a rotation, and so its axis.
    const float handedness = glm::determinant(parent) < 0 ? -1.0F : 1.0F;
    const vec3 inParent = axis * parent;
    const float scale = std::sqrt(glm::dot(axis, axis) / (glm::dot(inParent, inParent) + 1e-36F));
    quat& local = pose.local[joint].rotation;
    local = quat(rotation.w, inParent * (handedness * scale)) * local;
    local *= 1.5F - 0.5F * glm::dot(local, local); // One Newton step keeps it of unit length.
}

void moveLocal(const Skeleton& skeleton, Pose& pose, int joint, vec3 offset) {
    pose.local[joint].translation += glm::inverse(mat3(parentToActor(skeleton, pose, joint))) * offset;
}

void turn(const Skeleton& skeleton, Pose& pose, int joint, quat rotation) {
    turnLocal(skeleton, pose, joint, rotation);
    refresh(skeleton, pose, joint);
}

Facing::Facing(const Pose& rest, int jointIndex, vec3 forwardAtRest, vec3 upAtRest) : joint(jointIndex) {
    requireJoint(joint, rest.inActor.size(), "a facing");
    forwardInJoint = rest.directionInJoint(joint, forwardAtRest);
    upInJoint = rest.directionInJoint(joint, upAtRest);
}

Facing gripFacing(const Skeleton& skeleton, const Pose& rest, int joint) {
    skeleton.require(joint, "a grip");
    skeleton.requireDepthFirst();
    const int parent = skeleton.joints[joint].parent;
    const quat frame =
        lookRotation(parent == noJoint ? upAxis : rest.position(joint) - rest.position(parent), forwardAxis);
    return {rest, joint, frame * forwardAxis, frame * upAxis};
}

} // namespace sinew
