#include "scene/recipes.h"

#include "authoring/rig/reading.h"
#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "text/suggest.h"
#include "text/text.h"

#include <fmt/format.h>

namespace sinew {
namespace {

const std::array<std::string, 2> handNames{"left_hand", "right_hand"};
const std::array<std::string, 2> footNames{"left_foot", "right_foot"};

int neededRole(const Roles& roles, const std::string& role) {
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
    neededRole(roles, "hips");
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
        if (const std::vector<std::string>& usable = roleNamesOf(spec.kind);
            std::ranges::count(usable, entry.first) == 0)
            throw InputError(fmt::format("an actor of the kind {} cannot use the role \"{}\"{}",
                                         namesOf(spec.kind)[static_cast<size_t>(spec.kind)], entry.first,
                                         usable.empty() ? "" : fmt::format("; it has {}", fmt::join(usable, ", "))));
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

void addRecipeParts(const ActorRig& rig, ActorDef& def) {
    if (rig.neck)
        addChain(def, "head", *rig.neck, true);
    if (!rig.body)
        return;
    const BodyRig& body = *rig.body;
    addTrunk(def, body.hips(), body.chest.joint, body.neck.empty() ? noJoint : body.neck.back());
    for (const int side : {leftSide, rightSide}) {
        if (const LimbRig& arm = body.arms[side]; arm.exists())
            addLimb(def, handNames[side], LimbType::Arm, {arm.upper, arm.lower, arm.end}, side);
        if (const LimbRig& leg = body.legs[side]; leg.exists())
            addLimb(def, footNames[side], LimbType::Leg, {leg.upper, leg.lower, leg.end}, side);
    }
    if (!body.neck.empty())
        addLook(def, "gaze", body.neck.front(), body.neck.back());
}

bool isRecipeEffector(ActorKind kind, std::string_view name) {
    return kind == ActorKind::Body && (name == "head" || name == "gaze" ||
                                       std::ranges::count(handNames, name) + std::ranges::count(footNames, name) > 0);
}

std::string recipeLead(ActorKind kind) {
    return kind == ActorKind::Body ? handNames[rightSide] : kind == ActorKind::Neck ? "head" : "";
}

BodyStance bodyStanceOf(const PoseSpec& pose) {
    const auto effector = [&](const std::string& name) {
        const auto found =
            std::ranges::find_if(pose.effectors, [&](const auto& entry) { return lowerCase(entry.first) == name; });
        return found != pose.effectors.end() ? found->second : EffectorSpec{};
    };
    const std::string lead = lowerCase(pose.lead);
    return {lead == "head"                ? Lead::Head
            : lead == handNames[leftSide] ? Lead::LeftHand
                                          : Lead::RightHand,
            pose.posture.hipOffset,
            pose.posture.lean,
            pose.posture.hipFreedom,
            {effector(footNames[leftSide]).foot(), effector(footNames[rightSide]).foot()},
            {effector(handNames[leftSide]).hand(), effector(handNames[rightSide]).hand()},
            effector("gaze").goal};
}

void setBodyStance(const BodyStance& body, PoseSpec& pose) {
    const auto unless = [](auto usual, auto value) { return value == usual ? std::nullopt : std::optional(value); };
    pose.lead = namesOf(body.lead)[static_cast<size_t>(body.lead)];
    pose.posture = {body.hipOffset, body.lean, body.hipFreedom};
    for (const int side : {leftSide, rightSide}) {
        const HandPlacement& hand = body.hands[side];
        EffectorSpec& stated = pose.effectors[handNames[side]];
        stated = {.pin = hand.pin,
                  .carried = unless(false, hand.carried),
                  .fingersToward = hand.fingersToward,
                  .fistToward = hand.fistToward,
                  .thumb = unless(upAxis, hand.thumb),
                  .curl = stated.curl};
        pose.effectors[footNames[side]] = {.offset = unless(vec3(0), body.feet[side].offset),
                                           .turn = unless(0.0F, body.feet[side].turn)};
    }
    pose.effectors["gaze"] = {body.gaze};
    std::erase_if(pose.effectors, [](const auto& entry) { return entry.second == EffectorSpec{}; });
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
        const int head = neededRole(roles, "head");
        rig.neck = makeNeckRig(rig.skeleton, neededRole(roles, "neck_base"), head, jointIn(roles, "mouth"),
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
