#include "scene/pendulum.h"

#include "scene/obstacles.h"

namespace sinew {
namespace {

constexpr float damping = 0.9F; // A second.

} // namespace

void stepPendulum(const Scene& scene, World& world) {
    const std::vector<PropSpec>& props = scene.spec.stances[world.params.selected.stance].props;
    const auto prop = std::ranges::find_if(props, [](const PropSpec& each) { return each.swing.has_value(); });
    if (prop == props.end())
        return;
    const Capsule hanging = prop->colliders[0].capsule().transformed(prop->matrix());
    const vec3 arm = (hanging.from + hanging.to) / 2.0F - prop->position;
    PendulumState& state = world.pendulum;
    state.phase = glm::fract(state.phase + tickSeconds / prop->swing->period);

    const vec3 before = world.frame.swing * arm;
    const vec3 pull = prop->swing->push * std::sin(2 * pi * state.phase) - upAxis * gravity - damping * state.velocity;
    vec3 bob = before + (state.velocity + pull * tickSeconds) * tickSeconds;
    for (int index = 0; index < std::ssize(world.actors); ++index) {
        for (const Collider& collider : scene.actor(index).colliders) {
            const quat swing = rotationBetween(arm, bob);
            const vec3 from = prop->position + swing * (hanging.from - prop->position);
            const vec3 to = prop->position + swing * (hanging.to - prop->position);
            const Capsule part = placedCollider(collider, world.actors[index].pose, world.frame.actors[index].root);
            const vec3 point = glm::mix(from, to, nearestShare(from, to, part));
            bob += directionOr(point - part.nearest(point), forwardAxis) *
                   std::max(0.0F, hanging.radius - part.distance(point));
        }
    }
    world.frame.swing = rotationBetween(arm, bob);
    state.velocity = clampLength((world.frame.swing * arm - before) / tickSeconds, 3.0F);
}

} // namespace sinew
