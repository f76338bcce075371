#include "scene/prey.h"

namespace sinew {
namespace {

constexpr float growTime = 0.3F;  // Seconds in which new prey swells into view.
constexpr float elbowRoom = 0.7F; // Metres that a fish keeps from the next.

vec3 gripOf(const Prey& prey, const World& world) {
    return world.frame.actors[prey.holder].root.point(world.actors[prey.holder].pose.position(prey.holdingJoint));
}

void spawn(const Scene& scene, const Prey& prey, World& world, PreyState& state) {
    const PreySpec& spec = scene.spec.prey[prey.spec];
    state = {PreyMode::Free};
    if (spec.heldBy) {
        state.position = gripOf(prey, world) - upAxis * spec.heldBy->hang;
        return;
    }
    state.position = spec.position + spec.roam * world.random.direction() * 0.8F;
    state.whim = world.random.direction();
    state.velocity = spec.rotation() * forwardAxis * world.params.prey.speed;
    state.rotation = spec.rotation();
    state.wiggle = world.random.uniform();
}

// A damped pendulum, held by the tail.
void dangle(vec3 grip, quat holderHeading, float hang, PreyState& state) {
    const vec3 velocity = state.velocity * std::exp(-4 * tickSeconds) - upAxis * (2 * gravity * tickSeconds);
    const vec3 down = directionOr(state.position + velocity * tickSeconds - grip, -upAxis);
    const vec3 position = grip + down * hang;
    state.velocity = (position - state.position) / tickSeconds;
    state.position = position;
    state.rotation =
        rotationBetween(-upAxis, down) * holderHeading * lookRotation(-upAxis, forwardAxis + 0.4F * leftAxis);
}

// Toward the school's centre and heading, and away from near neighbours.
vec3 schoolingUrge(const Scene& scene, const World& world, int self) {
    const PreyState& fish = world.prey[self];
    vec3 toCentre(0);
    vec3 heading(0);
    vec3 apart(0);
    float mates = 0;
    for (int other = 0; other < std::ssize(world.prey); ++other) {
        const PreyState& mate = world.prey[other];
        if (other == self || scene.prey[other].spec != scene.prey[self].spec || mate.mode != PreyMode::Free)
            continue;
        const vec3 toMate = mate.position - fish.position;
        toCentre += toMate;
        heading += mate.velocity;
        mates += 1;
        if (const float distance = glm::length(toMate); distance < elbowRoom)
            apart -= directionOr(toMate, leftAxis) * (1 - distance / elbowRoom);
    }
    const vec3 together = 0.5F * clampLength(toCentre / std::max(mates, 1.0F), 2.0F) + directionOr(heading, vec3(0));
    return world.params.prey.schooling * together + 4.0F * apart;
}

// Away from every hunter's head; its length is the fright, 0 to 1.
vec3 fright(const Scene& scene, const World& world, vec3 position) {
    const float distance = world.params.prey.fleeDistance;
    vec3 away(0);
    for (int index = 0; index < std::ssize(world.actors); ++index) {
        const ActorFrame& actor = world.frame.actors[index];
        const vec3 fromHead = position - actor.root.point(actor.effector);
        if (scene.actor(index).neck && glm::length(fromHead) < distance)
            away += directionOr(fromHead, upAxis) * 2.0F * (1 - glm::length(fromHead) / distance);
    }
    return clampLength(away, 1.0F);
}

// Away from the rocks, more strongly as they near.
vec3 wariness(std::span<const Capsule> obstacles, vec3 position) {
    constexpr float berth = 1.5F; // Metres.
    vec3 away(0);
    for (const Capsule& obstacle : obstacles)
        if (const float distance = obstacle.distance(position); distance < berth)
            away += directionOr(position - obstacle.nearest(position), upAxis) * (1 - distance / berth);
    return away;
}

void swimFish(const Scene& scene, int index, World& world) {
    const PreyParams& params = world.params.prey;
    const PreySpec& spec = scene.spec.prey[scene.prey[index].spec];
    PreyState& fish = world.prey[index];
    fish.whim = directionOr(fish.whim + 0.12F * world.random.direction(), forwardAxis);

    const vec3 strayed = (fish.position - spec.position) / spec.roam;
    const vec3 homeward =
        -directionOr(strayed / spec.roam, vec3(0)) * (6 * std::max(0.0F, glm::length(strayed) - 0.7F));
    const std::vector<Capsule>& obstacles = scene.obstacles[world.params.selected.stance];
    const vec3 away = fright(scene, world, fish.position);
    const vec3 urge = fish.whim * vec3(1, 0.4F, 1) + schoolingUrge(scene, world, index) + homeward + 12.0F * away +
                      8.0F * wariness(obstacles, fish.position);
    const float fear = glm::length(away);
    const vec3 wanted = directionOr(urge, forwardAxis) * glm::mix(params.speed, params.fleeSpeed, fear);
    fish.velocity += clampLength(wanted - fish.velocity, 1.0F) * (glm::mix(1.6F, 6.0F, fear) * tickSeconds);
    fish.position += fish.velocity * tickSeconds;
    for (const Capsule& obstacle : obstacles) // A frightened fish would otherwise bolt into one.
        if (const float depth = 0.3F - obstacle.distance(fish.position); depth > 0)
            fish.position += directionOr(fish.position - obstacle.nearest(fish.position), upAxis) * depth;
    fish.rotation = blendRotations(fish.rotation, lookRotation(fish.velocity * vec3(1, 0.6F, 1), upAxis), 0.08F);
}

} // namespace

void stepPrey(const Scene& scene, World& world) {
    for (int index = 0; index < std::ssize(world.prey); ++index) {
        const Prey& prey = scene.prey[index];
        const PreySpec& spec = scene.spec.prey[prey.spec];
        PreyState& state = world.prey[index];
        state.time += tickSeconds;
        if (state.mode == PreyMode::Gone && state.time >= world.params.prey.respawnTime)
            spawn(scene, prey, world, state);
        if (state.mode == PreyMode::Free && spec.heldBy)
            dangle(gripOf(prey, world), world.frame.actors[prey.holder].root.rotation, spec.heldBy->hang, state);
        else if (state.mode == PreyMode::Free)
            swimFish(scene, index, world);

        const float beats = state.mode == PreyMode::Caught ? 7 : 1.5F + 1.5F * glm::length(state.velocity); // Hertz.
        state.wiggle = glm::fract(state.wiggle + beats * tickSeconds);
        const float sway = (spec.heldBy ? 0.05F : 0.16F) * std::sin(2 * pi * state.wiggle);
        const float size = state.mode == PreyMode::Free     ? ease(state.time / growTime)
                           : state.mode == PreyMode::Caught ? 1.0F
                                                            : 0.0F;
        world.frame.prey[index] = {state.position, state.rotation * glm::angleAxis(sway, upAxis),
                                   vec3(size * spec.scale)};
    }
}

} // namespace sinew
