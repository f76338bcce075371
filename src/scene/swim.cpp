#include "scene/swim.h"

#include "scene/obstacles.h"

namespace sinew {
namespace {

constexpr float headroom = 1.6F;  // Metres kept from the seabed and the surface.
constexpr float bodyRoom = 0.5F;  // Metres kept between a body and anything else.
constexpr float pushBackRate = 3; // Metres a second for each metre too near.

// No speed into it, and some out of it.
void pushOut(vec3 normal, float depth, vec3& velocity) {
    if (depth > 0)
        velocity += normal * std::max(0.0F, std::min(depth, 1.0F) * pushBackRate - glm::dot(velocity, normal)) *
                    std::min(1.0F, 2 * depth);
}

void pushOut(const Capsule& body, const Capsule& obstacle, vec3& velocity) {
    const vec3 point = glm::mix(body.from, body.to, nearestShare(body.from, body.to, obstacle));
    pushOut(directionOr(point - obstacle.nearest(point), upAxis), body.radius + bodyRoom - obstacle.distance(point),
            velocity);
}

void keepClear(const Scene& scene, int index, World& world) {
    vec3& velocity = world.actors[index].velocity;
    const Transform& root = world.frame.actors[index].root;
    const float near = 2 * scene.actor(index).neck->length;
    for (const Collider& own : scene.actor(index).colliders) {
        const Capsule body = placedCollider(own, world.actors[index].pose, root);
        for (int other = 0; other < std::ssize(world.actors); ++other)
            if (const Transform& otherRoot = world.frame.actors[other].root;
                other != index && glm::distance(otherRoot.translation, root.translation) < near)
                for (const Collider& collider : scene.actor(other).colliders)
                    pushOut(body, placedCollider(collider, world.actors[other].pose, otherRoot), velocity);
        for (const Capsule& obstacle : scene.obstacles[world.params.selected.stance])
            pushOut(body, obstacle, velocity);
    }
    const EnvironmentSpec& around = scene.spec.environment;
    const vec3 level = across(root.translation, upAxis);
    pushOut(-directionOr(level, forwardAxis), glm::length(level) - around.swimRadius, velocity);
    pushOut(upAxis, around.groundHeight + headroom - root.translation.y, velocity);
    pushOut(-upAxis, root.translation.y + headroom - around.waterHeight.value_or(INFINITY), velocity);
}

} // namespace

void swim(const Scene& scene, int index, vec3 effort, World& world) {
    const SwimParams& params = world.params.swim;
    ActorState& state = world.actors[index];
    Transform& root = world.frame.actors[index].root;
    state.effort.advance(easingStep(params.response, tickSeconds), glm::clamp(effort, -1.0F, 1.0F));
    const vec3 eased = state.effort.position;

    state.heading = std::remainder(state.heading + glm::radians(params.turnRate) * eased.x * tickSeconds, 2 * pi);
    const quat heading = glm::angleAxis(state.heading, upAxis);
    const quat rotation = heading * fromRotationVector(-glm::radians(params.bank) * vec3(eased.y, 0, eased.x));
    state.spin = toRotationVector(rotation * glm::conjugate(root.rotation)) / tickSeconds;
    root.rotation = rotation;
    state.velocity = heading * vec3(0, eased.y / 2, eased.z > 0 ? eased.z : eased.z / 2) * params.speed;
    keepClear(scene, index, world);
}

} // namespace sinew
