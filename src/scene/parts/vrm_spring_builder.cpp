#include "scene/parts/vrm_spring_builder.h"

#include "motion/core/input_error.h"
#include "scene/joint_reference.h"

#include <fmt/format.h>

namespace sinew {
namespace {

constexpr float leafBoneLength = 0.07F; // What VRM 0 gives a bone with no joint beyond it, in the model's units.

// `joints` are those that turn and then the end, which may repeat the last.
std::vector<SpringChain::Bone> vrmBonesOf(std::span<const int> joints, float modelScale, const ActorDef& def) {
    const Skeleton& skeleton = def.skeleton;
    std::vector<int> children(skeleton.joints.size());
    for (const Joint& joint : skeleton.joints)
        if (joint.parent != noJoint)
            ++children[joint.parent];
    std::vector<SpringChain::Bone> bones;
    for (size_t index = 0; index + 1 < joints.size(); ++index) {
        const int joint = joints[index];
        const int next = joints[index + 1];
        const bool isLeaf = next == joint && index + 2 == joints.size();
        if (!isLeaf && !skeleton.isAncestor(joint, next))
            throw InputError(fmt::format(R"("{}" does not hang from "{}")", skeleton.joints[next].name,
                                         skeleton.joints[joint].name));
        const int parent = skeleton.joints[joint].parent;
        const vec3 here = def.rest.position(joint);
        const vec3 onward = directionOr(parent == noJoint ? vec3(0) : here - def.rest.position(parent), -upAxis);
        const vec3 span = isLeaf ? onward * (leafBoneLength * modelScale) : def.rest.position(next) - here;
        const vec3 end = def.rest.directionInJoint(joint, span);
        bones.push_back(
            {joint, isFinite(end) ? end : vec3(0), 0, children[joint] > 1 || skeleton.joints[next].parent != joint});
    }
    return bones;
}

std::vector<Collider> listedColliders(const SpringSpec& spec, const ColliderGroups& groups) {
    std::vector<Collider> colliders;
    for (const std::string& name : spec.colliderGroups) {
        const auto group = groups.find(name);
        if (group == groups.end())
            throw InputError(fmt::format("the actor has no collider group \"{}\"", name));
        if (colliders.size() + group->second.size() > maxVrmColliders)
            throw InputError(fmt::format("its groups have more than {} colliders", maxVrmColliders));
        colliders.insert(colliders.end(), group->second.begin(), group->second.end());
    }
    return colliders;
}

} // namespace

std::vector<Collider> buildColliderGroup(const ColliderGroupSpec& spec, const ActorDef& def) {
    std::vector<Collider> colliders;
    for (const ColliderSpec& each : spec.colliders) {
        Collider& collider = colliders.emplace_back(def.rest, noJoint, each.capsule()); // In the joint's space already.
        collider.joint = findJoint(def.skeleton, each.joint);
        const mat3 axes(def.rest.inActor[collider.joint]);
        collider.shape.radius *= std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    }
    return colliders;
}

// Forces grow with the actor as its lengths do, so an avatar moves alike at any size.
SpringPart buildVrmSpring(const SpringSpec& spec, const ColliderGroups& groups, const ActorDef& def) {
    const mat3 toActor(def.skeleton.toActor);
    const float scale = glm::length(toActor[0]);
    VrmSpring vrm{.colliders = listedColliders(spec, groups)};
    std::vector<int> joints;
    for (const SpringBoneSpec& bone : spec.bones) {
        joints.push_back(inContext("bones", [&] { return findJoint(def.skeleton, bone.joint); }));
        vrm.bones.push_back({bone.stiffness * scale, toActor * bone.gravity, bone.drag, bone.radius * scale});
    }
    if (joints.front() != inContext("from", [&] { return findJoint(def.skeleton, spec.from); }))
        throw InputError("the first of its bones must be its `from`");
    joints.push_back(inContext("to", [&] { return findJoint(def.skeleton, spec.to); }));
    if (!spec.centre.empty())
        vrm.centre.emplace(def.rest, inContext("centre", [&] { return findJoint(def.skeleton, spec.centre); }));
    return {"", SpringChain(vrmBonesOf(joints, scale, def), spec.radius), std::move(vrm)};
}

} // namespace sinew
