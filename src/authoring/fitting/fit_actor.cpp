#include "authoring/fitting/fit_actor.h"

#include "authoring/rig/axes.h"
#include "authoring/rig/flesh.h"
#include "authoring/rig/reading.h"
#include "motion/core/input_error.h"
#include "scene/joint_reference.h"
#include "scene/recipes.h"
#include "scene/tidy.h"

namespace sinew {
namespace {

// Metres for each of the model's units, guessed from its size in them. glTF says metres, but many files are in
// centimetres or in no unit at all.
float scaleFor(ActorKind kind, float size) {
    // Sizes in metres. A model that is plausible in neither unit is scaled to the typical size.
    constexpr float minSize = 0.3F;
    constexpr float maxPersonSize = 3;
    constexpr float maxCreatureSize = 20;
    constexpr float typicalPersonSize = 1.8F;
    constexpr float typicalCreatureSize = 6;
    constexpr float minCentimetres = 80; // A smaller size is not taken to be in centimetres.
    const bool person = kind == ActorKind::Body;
    const auto plausible = [&](float metres) {
        return metres >= minSize && metres <= (person ? maxPersonSize : maxCreatureSize);
    };
    if (plausible(size))
        return 1;
    if (plausible(size / 100) && size > minCentimetres)
        return 0.01F;
    return std::clamp((person ? typicalPersonSize : typicalCreatureSize) / std::max(size, 1e-9F), 1e-6F, 1e6F);
}

void forgetFit(ActorSpec& actor) {
    actor.origin = vec3(0);
    actor.stand = actor.kind == ActorKind::Body ? std::optional(StandSpec{}) : std::nullopt;
    actor.bite.reset();
    actor.neckRadii.clear();
    actor.faces.clear();
}

Pose placedRest(const ActorSpec& actor, const Model& model) {
    return restPose({model.skeleton.joints, modelToActor(actor)});
}

Bounds restBounds(const ActorSpec& actor, const Model& model) {
    const Bounds bounds = Flesh(model, placedRest(actor, model)).bounds;
    if (!std::isfinite(glm::distance(bounds.min, bounds.max)))
        throw InputError("its size is not finite");
    return bounds;
}

// Puts the soles on the ground, gives the trunk and the head colliders, and spreads the arms to clear the hips.
void fitBody(const Model& model, ActorSpec& actor) {
    constexpr float defaultGirth = 0.2F;         // The trunk's radius where it has no mesh, in arm lengths.
    constexpr float trunkColliderRadius = 0.85F; // Fraction of the trunk's radius.
    constexpr float headColliderRadius = 0.45F;  // Fraction of the head's width.
    constexpr float hipWidth = 1.25F;            // From the centre line, in trunk radii.
    constexpr float handClearance = 0.2F;        // From the hip, in arm lengths.
    constexpr float minSpreadSine = 0.18F;       // About 10 degrees.
    constexpr float maxSpreadSine = 0.6F;        // About 37 degrees.

    const ActorRig rigged = rigActor(actor, model);
    const Skeleton& skeleton = rigged.skeleton;
    const BodyRig& rig = *rigged.body;
    const Flesh flesh(model, rig.rest);
    float sole = flesh.bounds.min.y;
    if (const LimbRig& leg = rig.legs[rig.legs[leftSide].exists() ? leftSide : rightSide]; leg.exists())
        if (const std::vector<vec3> foot = flesh.below(skeleton, leg.end); !foot.empty())
            sole = std::ranges::min(foot, {}, [](vec3 point) { return point.y; }).y;
    const vec3 lift = rig.legs[leftSide].exists() || rig.legs[rightSide].exists() ? -sole * upAxis : vec3(0);
    actor.stand->ankleHeight = tidy(actor.stand->ankleHeight + lift.y);

    const vec3 hips = rig.rest.position(rig.hips());
    const vec3 chest = rig.rest.position(rig.chest.joint);
    std::vector<vec3> trunk;
    for (const int joint : rig.spine)
        std::ranges::copy(flesh.on(joint), std::back_inserter(trunk));
    const float girth = thickness(trunk, hips, chest, defaultGirth * rig.armLength);
    std::vector<ColliderSpec> colliders;
    colliders.push_back({jointReference(skeleton, rig.spine[rig.spine.size() / 2]), tidy(hips + lift),
                         tidy(chest + lift), std::max(tidy(trunkColliderRadius * girth), tidyStep)});
    if (const std::vector<vec3> skull = flesh.on(rig.head.joint); !rig.neck.empty() && !skull.empty()) {
        Bounds box{skull.front(), skull.front()};
        std::ranges::for_each(skull, [&](vec3 point) { box.include(point); });
        colliders.push_back({jointReference(skeleton, rig.head.joint), tidy(box.centre() + lift), std::nullopt,
                             std::max(tidy(headColliderRadius * (box.max.x - box.min.x)), tidyStep)});
    }
    if (actor.colliders.empty())
        actor.colliders = colliders;

    // The hands must clear the hips.
    if (const LimbRig& arm = rig.arms[rig.arms[leftSide].exists() ? leftSide : rightSide]; arm.exists()) {
        const float out = hipWidth * girth + handClearance * arm.length - std::abs(rig.rest.position(arm.upper).x);
        actor.stand->armSpread =
            std::round(glm::degrees(std::asin(std::clamp(out / arm.length, minSpreadSine, maxSpreadSine))));
    }
}

// A point just inside the tip of the snout, in actor space. The snout is the part of the head's mesh that lies furthest
// along a blend of the last bone's direction and forward.
vec3 bitePointOf(const Skeleton& skeleton, const Pose& rest, const Flesh& flesh, int head) {
    constexpr float forwardWeight = 2;    // In that blend, against 1 for the bone.
    constexpr float defaultSnout = 0.3F;  // Where the mesh shows none, in lengths of the last bone.
    constexpr float minSnout = 0.1F;      // In lengths of the last bone.
    constexpr float maxStalkLean = 0.05F; // Radians from upright.
    constexpr float tipStart = 0.85F;     // Fraction of the snout's length beyond which a vertex is part of its tip.
    constexpr float biteFraction = 0.9F;  // Of the way from the head's joint to the tip.

    const vec3 joint = rest.position(head);
    const vec3 lastBone = joint - rest.position(skeleton.joints[head].parent);
    const vec3 onward = directionOr(directionOr(lastBone, forwardAxis) + forwardWeight * forwardAxis, forwardAxis);
    const std::vector<vec3> skull = flesh.below(skeleton, head);
    const vec3 fallback = joint + defaultSnout * lastBone;
    if (skull.empty())
        return fallback;
    // A head straight above the root ends an upright stalk, whose tip is along the bone and not forward.
    const bool rises = angleBetween(joint - rest.position(0), upAxis) < maxStalkLean;
    const auto lead = [&](vec3 point) { return glm::dot(point - joint, rises ? glm::normalize(lastBone) : onward); };
    const float furthest = lead(std::ranges::max(skull, {}, lead));
    if (!(furthest > minSnout * glm::length(lastBone)))
        return fallback;
    vec4 tip(0);
    for (const vec3 point : skull)
        tip += lead(point) > tipStart * furthest ? vec4(point, 1) : vec4(0);
    return glm::mix(joint, vec3(tip) / tip.w, biteFraction);
}

void fitNeck(const Model& model, const Roles& roles, ActorSpec& actor) {
    // A bone's radius, in neck lengths.
    constexpr float maxRadius = 0.15F;
    constexpr float defaultRadius = 0.03F; // Where it has no mesh.
    const Pose rest = placedRest(actor, model);
    const Flesh flesh(model, rest);
    if (const int head = jointIn(roles, "head");
        head != noJoint && model.skeleton.joints[head].parent != noJoint && !roles.contains("mouth"))
        actor.bite = tidy(bitePointOf(model.skeleton, rest, flesh, head));
    const NeckRig rig = *rigActor(actor, model).neck;

    for (size_t bone = 0; bone + 1 < rig.joints.size(); ++bone)
        actor.neckRadii.push_back(tidy(std::min(
            maxRadius * rig.length, thickness(flesh.on(rig.joints[bone]), rest.position(rig.joints[bone]),
                                              rest.position(rig.joints[bone + 1]), defaultRadius * rig.length))));
}

} // namespace

std::vector<SpringSpec> foundSprings(const Model& model, const RigReading& reading) {
    constexpr float radius = 0.01F;   // Metres.
    constexpr float stiffness = 1.6F; // Times the scene's.
    std::vector<SpringSpec> springs;
    springs.reserve(reading.springs.size());
    for (const JointChain& chain : reading.springs)
        springs.push_back({jointReference(model.skeleton, chain.first), jointReference(model.skeleton, chain.last),
                           radius, stiffness});
    return springs;
}

ActorSpec placeActor(ActorSpec actor, const Model& model, const RigReading& reading) {
    settleRoles(actor, model.skeleton, reading.roles);
    const Roles roles = resolveRoles(actor, model);
    const Bones bones(model);
    RigAxes axes;
    if (actor.kind == ActorKind::Body)
        axes = bodyAxes(bones, roles);
    else if (reading.humanoid) // A humanoid faces as its body does, even if a chain is what is driven.
        axes = bodyAxes(bones, reading.roles);
    else if (actor.kind == ActorKind::Neck)
        axes = creatureAxes(bones, roles);
    actor.forward = axes.forward;
    actor.up = axes.up;
    actor.scale = 1;
    forgetFit(actor);
    const Bounds bounds = restBounds(actor, model);
    vec3 size = bounds.max - bounds.min;
    if (actor.kind == ActorKind::Body) {
        const Bounds standing = Flesh(model, restPose(rigActor(actor, model).skeleton)).bounds;
        size = vec3(standing.max.y - standing.min.y);
    }
    actor.scale = scaleFor(actor.kind, std::max({size.x, size.y, size.z}));
    return actor;
}

ActorSpec fitActor(ActorSpec actor, const Model& model) {
    settleRoles(actor, model);
    forgetFit(actor);
    // A model that stands on the ground about its origin stays there, so that its clips do too.
    const Bounds bounds = restBounds(actor, model);
    const vec3 size = bounds.max - bounds.min;
    const vec3 base(bounds.centre().x, bounds.min.y, bounds.centre().z);
    // How far the base may be from the origin, as fractions of the model's height.
    constexpr float bodySlack = 0.3F;
    constexpr float groundSlack = 0.03F;
    const vec3 slack =
        actor.kind == ActorKind::Body ? vec3(bodySlack * size.y) : vec3(size.x / 2, groundSlack * size.y, size.z / 2);
    if (glm::any(glm::greaterThan(glm::abs(base), slack)))
        actor.origin = glm::inverse(modelToActor(actor)) * vec4(base, 1);
    if (actor.kind == ActorKind::Body)
        fitBody(model, actor);
    else if (actor.kind == ActorKind::Neck)
        fitNeck(model, resolveRoles(actor, model), actor);
    return actor;
}

} // namespace sinew
