#include "view/overlays.h"

#include "sandbox/sandbox_world.h"
#include "view/pen.h"

namespace sinew {
namespace {

const vec4 boneColour{1, 0.97F, 0.8F, 1};
const vec4 colliderColour{0.5F, 1, 0.6F, 0.8F};
const vec4 white{1};
const vec4 targetColour{1, 0.86F, 0.2F, 1};
const vec4 shortfallColour{1, 0.25F, 0.2F, 1};
const vec4 massColour{1, 0.55F, 0.12F, 1};
const vec4 markColour{1, 0.4F, 0.3F, 1};

void addSkeleton(const Actor& actor, const ActorFrame& frame, const Pen& pen) {
    const Pose pose = poseOf(actor, frame);
    const std::vector<Joint>& joints = actor.skeleton.joints;
    const bool hasSkin = std::ranges::any_of(joints, &Joint::skinned);
    const auto shown = [&](int joint) { return joint != noJoint && (joints[joint].skinned || !hasSkin); };
    for (int joint = 0; joint < actor.skeleton.size(); ++joint)
        if (shown(joint) && shown(joints[joint].parent))
            pen.line(pose.position(joints[joint].parent), pose.position(joint), boneColour, 1);
    for (int joint = 0; joint < actor.skeleton.size(); ++joint)
        if (shown(joint))
            pen.dot(pose.position(joint), boneColour, 2.4F);
}

void addTarget(const ActorFrame& frame, const Pen& pen) {
    constexpr float visibleMiss = 0.03F; // Metres.
    if (glm::distance(frame.target, frame.effector) > visibleMiss)
        pen.line(frame.effector, frame.target, shortfallColour, 1);
    pen.ring(frame.target, frame.outOfReach ? shortfallColour : targetColour, 7);
}

void addHipMass(const ActorFrame& frame, const Pen& pen) {
    pen.line(frame.hipAnchor, frame.hipMass, massColour, 1.2F);
    pen.dot(frame.hipMass, massColour, 8);
    pen.dot(frame.hipAnchor, white, 3);
}

} // namespace

void addCapsule(const Capsule& capsule, vec4 colour, std::vector<Stroke>& strokes, float wireRadius) {
    constexpr int steps = 32;
    const vec3 axis = directionOr(capsule.to - capsule.from, upAxis);
    const vec3 side = anyPerpendicular(axis);
    const auto loop = [&](vec3 x, vec3 y, vec3 upper, vec3 lower) {
        const auto point = [&](int step) {
            const float angle = 2 * pi * (static_cast<float>(step) + 0.5F) / steps;
            return (std::sin(angle) > 0 ? upper : lower) + (x * std::cos(angle) + y * std::sin(angle)) * capsule.radius;
        };
        for (int step = 0; step < steps; ++step)
            strokes.push_back({point(step), point(step + 1), colour, {wireRadius, 0}});
    };
    loop(side, axis, capsule.to, capsule.from);
    loop(glm::cross(axis, side), axis, capsule.to, capsule.from);
    for (const vec3 end : {capsule.from, capsule.to})
        loop(side, glm::cross(axis, side), end, end);
}

void addCapsule(const Capsule& capsule, Overlay& overlay) {
    addCapsule(capsule, colliderColour, overlay.strokes);
}

void addActorOverlays(const SandboxScene& scene, const Frame& frame, int index, const ShowParams& show,
                      Overlay& overlay) {
    const Actor& actor = scene.actors[frame.actors[index].source];
    const ActorFrame& state = frame.actors[index];
    const Pen pen{state.root, overlay.onTop};
    const bool driven = index == frame.selected.actor && scene.drivenEffector(frame.selected) != noEffector;
    if (show.skeleton || actor.model->meshes.empty())
        addSkeleton(actor, state, pen);
    if (show.colliders)
        for (const Collider& collider : actor.colliders)
            addCapsule(placedCollider(collider, poseOf(actor, state), state.root), overlay);
    if (show.hipMass && actor.trunk() != nullptr)
        addHipMass(state, pen);
    if (show.target && driven)
        addTarget(state, pen);
    if (driven && state.mark >= 0 && state.mark < std::ssize(frame.props))
        pen.ring(state.root.localPoint(frame.props[state.mark].translation), markColour, 17);
}

} // namespace sinew
