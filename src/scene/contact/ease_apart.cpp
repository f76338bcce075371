#include "scene/contact/ease_apart.h"

#include "motion/contact/approach.h"

#include <utility>

namespace sinew {
namespace {

constexpr float partingRate = 4;           // Of the overlap, a second.
constexpr float partingClearance = 0.005F; // Metres aimed for, so that they arrive and stop.

// The move that would take `index` out of `other`, level with the ground.
vec3 wayOut(const Scene& scene, const World& world, int index, int other) {
    const ActorFrame& mine = world.frame.actors[index];
    const ActorFrame& theirs = world.frame.actors[other];
    const Actor& a = scene.actors[mine.source];
    const Actor& b = scene.actors[theirs.source];
    float depth = 0;
    for (const FleshCapsule& first : a.flesh) {
        if (first.light)
            continue;
        const Capsule own = placedCollider(first.collider, a.rest, mine.root);
        for (const FleshCapsule& second : b.flesh)
            if (!second.light)
                depth = std::max(depth, -approach(own, placedCollider(second.collider, b.rest, theirs.root)).gap);
    }
    if (depth == 0)
        return vec3(0);
    const vec3 apart = across(mine.root.translation - theirs.root.translation, upAxis);
    const vec3 backward = across(theirs.root.rotation * forwardAxis - mine.root.rotation * forwardAxis, upAxis);
    const vec3 aside = mine.root.rotation * (index < other ? -leftAxis : leftAxis);
    return directionOr(apart, directionOr(backward, aside)) * ((depth + partingClearance) * b.mass / (a.mass + b.mass));
}

} // namespace

void easeApart(const Scene& scene, World& world) {
    const auto takesPart = [&](int index) { return index >= 0 && world.actors[index].params.contact.strength > 0; };
    const auto actorAt = [&](int index) -> const Actor& { return scene.actors[world.frame.actors[index].source]; };
    for (const ContactField::Pair& pair : world.contacts.nearPairs())
        if (takesPart(pair.actor) && takesPart(pair.body)) {
            const vec3 apart =
                world.frame.actors[pair.actor].root.translation - world.frame.actors[pair.body].root.translation;
            if (glm::length(across(apart, upAxis)) < actorAt(pair.actor).girth + actorAt(pair.body).girth)
                world.actors[pair.actor].parting += wayOut(scene, world, pair.actor, pair.body);
        }
    for (size_t index = 0; index < world.actors.size(); ++index)
        if (const vec3 parting = std::exchange(world.actors[index].parting, vec3(0)); parting != vec3(0))
            world.frame.actors[index].root.translation += parting * (partingRate * tickSeconds);
}

float girthOf(const Actor& actor) {
    float girth = 0;
    for (const FleshCapsule& flesh : actor.flesh)
        if (!flesh.light)
            for (const Capsule shape = flesh.collider.in(actor.rest); const vec3 end : {shape.from, shape.to})
                girth = std::max(girth, glm::length(across(end, upAxis)) + shape.radius);
    return girth;
}

} // namespace sinew
