#include "scene/actor_rig.h"

#include "authoring/rig/reading.h"
#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "text/suggest.h"

#include <fmt/format.h>

namespace sinew {
namespace {

int neededJoint(const Roles& roles, const std::string& role) {
    if (!roles.contains(role))
        throw InputError(fmt::format("no joint has the role {}", role));
    return roles.at(role);
}

// In a mirrored model, the limbs that are called left are on the right.
BodyJoints onTheirSides(BodyJoints joints, const Pose& rest) {
    for (auto* pair : {&joints.arms, &joints.legs}) {
        auto& [left, right] = *pair;
        if (left != noLimb && right != noLimb && rest.position(left[0]).x < rest.position(right[0]).x)
            std::swap(left, right);
    }
    return joints;
}

void rigBody(const ActorSpec& spec, const Roles& roles, ActorRig& rig) {
    neededJoint(roles, "hips");
    std::map<int, std::string> roleOf;
    for (const std::string& role : bodyRoleNames())
        if (const int joint = jointIn(roles, role); joint != noJoint && !roleOf.emplace(joint, role).second)
            throw InputError(
                fmt::format("\"{}\" cannot be both {} and {}", rig.skeleton.joints[joint].name, roleOf[joint], role));
    const BodyJoints joints = onTheirSides(bodyJointsOf(roles), boundPose(rig.skeleton));
    rig.body = makeBodyRig(rig.skeleton, joints);
    if (!spec.stand)
        return;
    const Pose standing = standingPose(rig.skeleton, *rig.body, *spec.stand);
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        rig.skeleton.joints[joint].rest = standing.local[joint];
    rig.body = makeBodyRig(rig.skeleton, joints);
}

} // namespace

const std::vector<std::string>& roleNamesOf(ActorKind kind) {
    static const std::vector<std::string> none;
    return kind == ActorKind::Body ? bodyRoleNames() : kind == ActorKind::Neck ? neckRoleNames() : none;
}

Roles resolveRoles(const ActorSpec& spec, const Model& model) {
    const bool allGiven =
        std::ranges::all_of(roleNamesOf(spec.kind), [&](const std::string& role) { return spec.roles.contains(role); });
    Roles roles = allGiven ? Roles{} : readRig(model).roles;
    for (const auto& entry : spec.roles) {
        if (std::ranges::find(roleNames(), entry.first) == roleNames().end())
            throw InputError(fmt::format("unknown role \"{}\"{}", entry.first, suggestion(entry.first, roleNames())));
        roles.erase(entry.first);
        if (!entry.second.empty())
            roles[entry.first] = inContext(entry.first, [&] { return findJoint(model.skeleton, entry.second); });
    }
    return roles;
}

void settleRoles(ActorSpec& spec, const Model& model) {
    settleRoles(spec, model.skeleton, resolveRoles(spec, model));
}

void settleRoles(ActorSpec& spec, const Skeleton& skeleton, const Roles& found) {
    for (const std::string& role : roleNamesOf(spec.kind))
        spec.roles.emplace(role, jointReference(skeleton, jointIn(found, role)));
}

mat4 modelToActor(const ActorSpec& spec) {
    const vec3 forward = glm::normalize(spec.forward);
    const vec3 left = glm::normalize(glm::cross(spec.up, forward));
    mat4 matrix(spec.scale * glm::transpose(mat3(left, glm::cross(forward, left), forward)));
    matrix[3] = vec4(vec3(0) - mat3(matrix) * spec.origin, 1);
    return matrix;
}

ActorRig rigActor(const ActorSpec& spec, const Model& model) {
    const Roles roles = resolveRoles(spec, model);
    ActorRig rig{{model.skeleton.joints, modelToActor(spec)}};
    if (spec.kind == ActorKind::Body) {
        rigBody(spec, roles, rig);
    } else if (spec.kind == ActorKind::Neck) {
        const int head = neededJoint(roles, "head");
        rig.neck = makeNeckRig(rig.skeleton, neededJoint(roles, "neck_base"), head, jointIn(roles, "mouth"),
                               jointIn(roles, "jaw"), spec.bite);
        if (!spec.neckRadii.empty())
            rig.neck->radii = spec.neckRadii;
    }
    return rig;
}

const Clip* findClip(const Model& model, const std::string& reference) {
    if (reference.empty())
        return nullptr;
    std::vector<std::string> names;
    for (const Clip& clip : model.clips) {
        if (clip.name == reference || fmt::format("#{}", names.size()) == reference)
            return &clip;
        names.push_back(clip.name);
    }
    throw InputError(fmt::format("the model has no clip \"{}\"{}", reference, suggestion(reference, names)));
}

std::string clipReference(const Model& model, int clip) {
    const std::string& name = model.clips[clip].name;
    return findClip(model, name) == &model.clips[clip] ? name : fmt::format("#{}", clip);
}

} // namespace sinew
