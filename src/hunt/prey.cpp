#include "hunt/hunt.h"

namespace sinew {
namespace {

constexpr float growTime = 0.3F;  // Seconds in which new prey swells into view.
constexpr float elbowRoom = 0.7F; // Metres that a fish keeps from the next.

// A damped pendulum, held by the tail.
void dangle(vec3 grip, quat holderHeading, float hang, PreyState& fish) {
    const vec3 velocity = fish.velocity * std::exp(-4 * tickSeconds) - upAxis * (2 * gravity * tickSeconds);
    const vec3 down = directionOr(fish.position + velocity * tickSeconds - grip, -upAxis);
    const vec3 position = grip + down * hang;
    fish.velocity = (position - fish.position) / tickSeconds;
    fish.position = position;
    fish.rotation =
        rotationBetween(-upAxis, down) * holderHeading * lookRotation(-upAxis, forwardAxis + 0.4F * leftAxis);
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

} // namespace

vec3 HuntTick::gripOf(const Prey& prey) const {
    return world.frame.actors[prey.holder].root.point(world.actors[prey.holder].state.pose.position(prey.holdingJoint));
}

void HuntTick::spawn(const Prey& prey, PreyState& fish) {
    const PreySpec& spec = hunt.spec.prey[prey.spec];
    fish = {PreyMode::Free};
    if (spec.heldBy) {
        fish.position = gripOf(prey) - upAxis * spec.heldBy->hang;
        return;
    }
    fish.position = spec.position + spec.roam * state.random.direction() * 0.8F;
    fish.whim = state.random.direction();
    fish.velocity = spec.rotation() * forwardAxis * params.prey.speed;
    fish.rotation = spec.rotation();
    fish.wiggle = state.random.uniform();
}

// Toward the school's centre and heading, and away from near neighbours.
vec3 HuntTick::schoolingUrge(int self) const {
    const PreyState& fish = state.prey[self];
    vec3 toCentre(0);
    vec3 heading(0);
    vec3 apart(0);
    float mates = 0;
    for (int other = 0; other < std::ssize(state.prey); ++other) {
        const PreyState& mate = state.prey[other];
        if (other == self || hunt.prey[other].spec != hunt.prey[self].spec || mate.mode != PreyMode::Free)
            continue;
        const vec3 toMate = mate.position - fish.position;
        toCentre += toMate;
        heading += mate.velocity;
        mates += 1;
        if (const float distance = glm::length(toMate); distance < elbowRoom)
            apart -= directionOr(toMate, leftAxis) * (1 - distance / elbowRoom);
    }
    const vec3 together = 0.5F * clampLength(toCentre / std::max(mates, 1.0F), 2.0F) + directionOr(heading, vec3(0));
    return params.prey.schooling * together + 4.0F * apart;
}

// Away from every hunter's head; its length is the fright, 0 to 1.
vec3 HuntTick::fright(vec3 position) const {
    const float distance = params.prey.fleeDistance;
    vec3 away(0);
    for (int index = 0; index < std::ssize(world.actors); ++index) {
        const ActorState& actor = world.actors[index].state;
        const ChainPart* neck = neckOf(index);
        if (neck == nullptr)
            continue;
        const vec3 fromHead = position - world.frame.actors[index].root.point(actor.effectors[neck->effector].position);
        if (glm::length(fromHead) < distance)
            away += directionOr(fromHead, upAxis) * 2.0F * (1 - glm::length(fromHead) / distance);
    }
    return clampLength(away, 1.0F);
}

void HuntTick::swimFish(int index) {
    const PreySpec& spec = hunt.spec.prey[hunt.prey[index].spec];
    PreyState& fish = state.prey[index];
    fish.whim = directionOr(fish.whim + 0.12F * state.random.direction(), forwardAxis);

    const vec3 strayed = (fish.position - spec.position) / spec.roam;
    const vec3 homeward =
        -directionOr(strayed / spec.roam, vec3(0)) * (6 * std::max(0.0F, glm::length(strayed) - 0.7F));
    const vec3 away = fright(fish.position);
    const vec3 urge = fish.whim * vec3(1, 0.4F, 1) + schoolingUrge(index) + homeward + 12.0F * away +
                      8.0F * wariness(obstacles(), fish.position);
    const float fear = glm::length(away);
    const vec3 wanted = directionOr(urge, forwardAxis) * glm::mix(params.prey.speed, params.prey.fleeSpeed, fear);
    fish.velocity += clampLength(wanted - fish.velocity, 1.0F) * (glm::mix(1.6F, 6.0F, fear) * tickSeconds);
    fish.position += fish.velocity * tickSeconds;
    for (const Capsule& obstacle : obstacles()) // A frightened fish would otherwise bolt into one.
        if (const float depth = 0.3F - obstacle.distance(fish.position); depth > 0)
            fish.position += directionOr(fish.position - obstacle.nearest(fish.position), upAxis) * depth;
    fish.rotation = blendRotations(fish.rotation, lookRotation(fish.velocity * vec3(1, 0.6F, 1), upAxis), 0.08F);
}

void HuntTick::movePrey() {
    for (int index = 0; index < std::ssize(state.prey); ++index) {
        const Prey& prey = hunt.prey[index];
        const PreySpec& spec = hunt.spec.prey[prey.spec];
        PreyState& fish = state.prey[index];
        fish.time += tickSeconds;
        if (fish.mode == PreyMode::Gone && fish.time >= params.prey.respawnTime)
            spawn(prey, fish);
        if (fish.mode == PreyMode::Free && spec.heldBy)
            dangle(gripOf(prey), world.frame.actors[prey.holder].root.rotation, spec.heldBy->hang, fish);
        else if (fish.mode == PreyMode::Free)
            swimFish(index);

        const float beats = fish.mode == PreyMode::Caught ? 7 : 1.5F + 1.5F * glm::length(fish.velocity); // Hertz.
        fish.wiggle = glm::fract(fish.wiggle + beats * tickSeconds);
        const float sway = (spec.heldBy ? 0.05F : 0.16F) * std::sin(2 * pi * fish.wiggle);
        const float size = fish.mode == PreyMode::Free     ? ease(fish.time / growTime)
                           : fish.mode == PreyMode::Caught ? 1.0F
                                                           : 0.0F;
        world.frame.props[index] = {fish.position, fish.rotation * glm::angleAxis(sway, upAxis),
                                    vec3(size * spec.scale)};
    }
}

} // namespace sinew
