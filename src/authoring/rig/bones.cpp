#include "authoring/rig/bones.h"

#include <utility>

namespace sinew {

Pose boundPose(const Skeleton& skeleton) {
    Pose pose = restPose(skeleton);
    for (int joint = 0; joint < skeleton.size(); ++joint)
        pose.local[joint].rotation = skeleton.joints[joint].bound.value_or(pose.local[joint].rotation);
    refresh(skeleton, pose);
    return pose;
}

bool isSameRotation(quat a, quat b) {
    constexpr float minCosine = 0.9999F; // Of half the angle between them.
    return std::abs(glm::dot(a, b)) >= minCosine;
}

void setBound(quat rotation, Joint& joint) {
    joint.bound = isSameRotation(rotation, joint.rest.rotation) ? std::nullopt : std::optional(rotation);
}

Bones::Bones(const Model& model) : skeleton(model.skeleton) {
    const Pose pose = boundPose(skeleton);
    for (PlainName& name : plainNames(skeleton)) {
        const int joint = static_cast<int>(bones.size());
        const vec3 position = pose.position(joint);
        bones.push_back({.name = std::move(name),
                         .position = isFinite(position * position) ? position : vec3(0),
                         .depth = parent(joint) == noJoint ? 0 : bones[parent(joint)].depth + 1,
                         .end = joint + 1});
    }
    sumSkinWeights(model);
    linkChildren();
    bool first = true;
    for (const Bone& bone : bones) {
        const bool counts = bone.isJoint && !isUnweighted(static_cast<int>(&bone - bones.data()));
        if (counts && std::exchange(first, false))
            bounds = {bone.position, bone.position};
        if (counts)
            bounds.include(bone.position);
    }
}

void Bones::sumSkinWeights(const Model& model) {
    size_t vertices = 0;
    for (const Mesh& mesh : model.meshes)
        vertices += mesh.vertices.size();
    std::vector<double> weights(model.bindings.size());
    for (const Mesh& mesh : model.meshes)
        for (const Vertex& vertex : mesh.vertices)
            for (int slot = 0; slot < 4; ++slot)
                weights[vertex.bindings[slot]] += vertex.weights[slot];
    for (size_t binding = 0; binding < weights.size() && vertices > 0; ++binding) {
        int joint = model.bindings[binding].joint;
        // A rigid part counts for the joint that it hangs from.
        if (!skeleton.joints[joint].skinned && parent(joint) != noJoint && skeleton.joints[parent(joint)].skinned)
            joint = parent(joint);
        bones[joint].skinWeight += static_cast<float>(weights[binding] / static_cast<double>(vertices));
    }
    for (int joint = count() - 1; joint >= 0; --joint) {
        bones[joint].subtreeWeight += bones[joint].skinWeight;
        if (const int above = parent(joint); above != noJoint) {
            bones[above].subtreeWeight += bones[joint].subtreeWeight;
            bones[above].end = std::max(bones[above].end, bones[joint].end);
        }
    }
}

void Bones::linkChildren() {
    const bool hasSkin = std::ranges::any_of(skeleton.joints, &Joint::skinned);
    for (int joint = 0; joint < count(); ++joint) {
        const bool skinned = skeleton.joints[joint].skinned;
        bones[joint].isJoint = skinned || !hasSkin || bones[joint].end > joint + 1;
        hasSkinWeights = hasSkinWeights || (skinned && bones[joint].subtreeWeight > 0);
    }
    for (int joint = count() - 1; joint >= 0; --joint) {
        Bone& bone = bones[joint];
        const auto isAuxiliary = [&](int child) {
            return isUnweighted(child) || (bones[child].name.helper && bones[child].children.empty());
        };
        if (!std::ranges::all_of(bone.children, isAuxiliary))
            std::erase_if(bone.children, isAuxiliary);
        const auto reachThrough = [&](int child) { return glm::length(span(joint, child)) + bones[child].reach; };
        std::ranges::stable_sort(bone.children, std::greater{}, reachThrough);
        bone.reach = bone.children.empty() ? 0 : reachThrough(bone.children.front());
        if (bone.isJoint && parent(joint) != noJoint)
            bones[parent(joint)].children.push_back(joint);
    }
}

int Bones::commonAncestor(int a, int b) const {
    while (a != noJoint && !carries(a, b))
        a = parent(a);
    return a;
}

std::vector<int> Bones::mainPath(int joint, size_t maxJoints) const {
    std::vector<int> path{joint};
    while (path.size() < maxJoints && !bones[path.back()].children.empty())
        path.push_back(bones[path.back()].children.front());
    return path;
}

} // namespace sinew
