#include "hunt/hunt.h"

namespace sinew {
namespace {

constexpr float verticalClearance = 1.6F; // Metres kept from the seabed and the surface.
constexpr float bodyClearance = 0.5F;     // Metres kept between a body and anything else.
constexpr float pushBackRate = 3;         // Metres a second for each metre of penetration.
constexpr float maxPushBackDepth = 1;     // Metres of penetration beyond which the push grows no further.
constexpr float pushBackRamp = 2;         // Per metre: the push fades in over the first half metre, so contact is soft.
constexpr float neighbourRange = 2;       // Neck lengths between roots, beyond which two bodies are not tested.
constexpr float offAxisSpeed = 0.5F;      // Fraction of `swim.speed` at which it backs, climbs and dives.

// A soft contact: raises the speed along `normal` toward one that clears `depth` metres of penetration. World space.
void pushOut(vec3 normal, float depth, vec3& velocity) {
    if (depth > 0)
        velocity += normal *
                    std::max(0.0F, std::min(depth, maxPushBackDepth) * pushBackRate - glm::dot(velocity, normal)) *
                    std::min(1.0F, pushBackRamp * depth);
}

void pushOut(const Capsule& body, const Capsule& obstacle, vec3& velocity) {
    const vec3 point = glm::mix(body.from, body.to, nearestShare(body.from, body.to, obstacle));
    pushOut(directionOr(point - obstacle.nearest(point), upAxis),
            body.radius + bodyClearance - obstacle.distance(point), velocity);
}

} // namespace

// Corrects a swimmer's velocity to keep it off other bodies and obstacles, and inside the water and the swim radius.
void HuntTick::keepClear(int actor) {
    vec3& velocity = world.actors[actor].velocity;
    const Transform& root = world.frame.actors[actor].root;
    const float near = neighbourRange * neckOf(actor)->rig.length;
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
    pushOut(upAxis, scene.ground.heightBelow(root.translation) + verticalClearance - root.translation.y, velocity);
    pushOut(-upAxis, root.translation.y + verticalClearance - hunt.waterHeight, velocity);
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
    world.actors[actor].velocity =
        heading * vec3(0, eased.y * offAxisSpeed, eased.z > 0 ? eased.z : eased.z * offAxisSpeed) * values.speed;
    keepClear(actor);
}

} // namespace sinew
