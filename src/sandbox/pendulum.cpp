#include "sandbox/pendulum.h"

namespace sinew {
namespace {

constexpr float swingDamping = 0.9F; // The velocity's rate of decay, per second.
constexpr float maxSwingSpeed = 3;   // Metres a second.

void swingProp(const PropSpec& prop, const SwingSpec& drive, const Scene& scene, const World& world,
               PendulumState& state) {
    const Capsule hanging = prop.colliders[0].capsule().transformed(prop.matrix());
    const vec3 arm = (hanging.from + hanging.to) / 2.0F - prop.position;

    state.phase = glm::fract(state.phase + tickSeconds / drive.period);
    const vec3 before = state.swing * arm;
    const vec3 acceleration =
        drive.push * std::sin(2 * pi * state.phase) - upAxis * gravity - swingDamping * state.velocity;
    vec3 bob = before + (state.velocity + acceleration * tickSeconds) * tickSeconds;

    for (size_t index = 0; index < world.actors.size(); ++index) {
        const ActorFrame& actor = world.frame.actors[index];
        for (const Collider& collider : scene.actors[actor.source].colliders) {
            const quat swing = rotationBetween(arm, bob);
            const vec3 from = prop.position + swing * (hanging.from - prop.position);
            const vec3 to = prop.position + swing * (hanging.to - prop.position);
            const Capsule part = placedCollider(collider, world.actors[index].state.pose, actor.root);
            const vec3 point = glm::mix(from, to, nearestShare(from, to, part));
            bob += directionOr(point - part.nearest(point), forwardAxis) *
                   std::max(0.0F, hanging.radius - part.distance(point));
        }
    }
    state.swing = rotationBetween(arm, bob);
    state.velocity = clampLength((state.swing * arm - before) / tickSeconds, maxSwingSpeed);
}

} // namespace

void stepPendulum(const SandboxScene& scene, World& world, PendulumState& state) {
    if (const PropSpec* prop = scene.swingingProp(world.frame.selected.stance); prop != nullptr && prop->swing)
        swingProp(*prop, *prop->swing, scene, world, state);
    placePendulum(scene, state.swing, world.frame);
}

void placePendulum(const SandboxScene& scene, quat swing, Frame& frame) {
    if (scene.swingingPropIndex() + scene.handling.props.size() == frame.props.size())
        return;
    const PropSpec* prop = scene.swingingProp(frame.selected.stance);
    frame.props[scene.swingingPropIndex()] =
        prop != nullptr ? Transform{prop->position, swing * prop->rotation(), vec3(prop->scale)}
                        : Transform{.scale = vec3(0)};
}

} // namespace sinew
