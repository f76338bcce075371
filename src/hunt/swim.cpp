#include "hunt/hunt.h"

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

} // namespace

void HuntTick::keepClear(int actor) {
    vec3& velocity = world.actors[actor].velocity;
    const Transform& root = world.frame.actors[actor].root;
    const float near = 2 * neckOf(actor)->rig.length;
    for (const Collider& own : actorAt(actor).colliders) {
        const Capsule body = placedCollider(own, world.actors[actor].state.pose, root);
        for (int other = 0; other < std::ssize(world.actors); ++other)
            if (const Transform& otherRoot = world.frame.actors[other].root;
                other != actor && glm::distance(otherRoot.translation, root.translation) < near)
                for (const Collider& collider : actorAt(other).colliders)
                    pushOut(body, placedCollider(collider, world.actors[other].state.pose, otherRoot), velocity);
        for (const Capsule& obstacle : obstacles())
            pushOut(body, obstacle, velocity);
    }
    const vec3 level = across(root.translation, upAxis);
    pushOut(-directionOr(level, forwardAxis), glm::length(level) - hunt.spec.swimRadius, velocity);
    pushOut(upAxis, scene.ground.heightBelow(root.translation) + headroom - root.translation.y, velocity);
    pushOut(-upAxis, root.translation.y + headroom - hunt.waterHeight, velocity);
}

void HuntTick::swim(int actor, vec3 effort) {
    HunterState& swimmer = state.hunters[actor];
    const SwimParams& values = swimmer.swim;
    Transform& root = world.frame.actors[actor].root;
    swimmer.effort.advance(easingStep(values.response, tickSeconds), glm::clamp(effort, -1.0F, 1.0F));
    const vec3 eased = swimmer.effort.position;

    swimmer.heading = std::remainder(swimmer.heading + glm::radians(values.turnRate) * eased.x * tickSeconds, 2 * pi);
    const quat heading = glm::angleAxis(swimmer.heading, upAxis);
    const quat rotation = heading * fromRotationVector(-glm::radians(values.bank) * vec3(eased.y, 0, eased.x));
    world.actors[actor].spin = toRotationVector(rotation * glm::conjugate(root.rotation)) / tickSeconds;
    root.rotation = rotation;
    world.actors[actor].velocity = heading * vec3(0, eased.y / 2, eased.z > 0 ? eased.z : eased.z / 2) * values.speed;
    keepClear(actor);
}

} // namespace sinew
