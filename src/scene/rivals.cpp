#include "scene/rivals.h"

#include "scene/hunter.h"

#include <utility>

namespace sinew {
namespace {

constexpr float arrivalTime = 0.4F; // Seconds in which a new rival swells into view.
constexpr float patience = 12;      // Seconds for which a rested rival keeps after a foe.

// On a widening spiral round the player, facing in.
void addRival(const Scene& scene, World& world) {
    const int index = static_cast<int>(world.actors.size());
    const auto rank = static_cast<float>(index - std::ssize(scene.actors));
    const float length = scene.actor(index).neck->length;
    const EnvironmentSpec& around = scene.spec.environment;
    const float bearing = world.actors[scene.swimmer].heading + 0.55F + 2.399963F * rank;
    vec3 place = world.frame.actors[scene.swimmer].root.translation +
                 length * vec3(std::sin(bearing), 0, std::cos(bearing)) * (2.6F + 0.4F * std::sqrt(rank));
    place.y = std::min(place.y + length * glm::fract(0.2F + 0.618F * rank), around.waterHeight.value_or(INFINITY) - 1);

    addActor(scene.actor(index), {place, glm::angleAxis(bearing + pi, upAxis), vec3(0.05F)}, world);
    ActorState& state = world.actors.back();
    state.clipTime = 0.7F * rank;
    state.control.autopilot = {glm::fract(0.37F * rank), glm::fract(0.61F * rank), glm::fract(0.23F * rank)};
    state.hunter.restLeft = 1 + glm::fract(0.43F * rank) * 3;
}

void removeRival(World& world) {
    if (const HunterState& hunter = world.actors.back().hunter; hunter.prey >= 0 && hunter.strike.caught)
        world.prey[hunter.prey] = {};
    world.actors.pop_back();
    world.frame.actors.pop_back();
}

// It stops with the fish well inside its reach.
vec3 effortToward(vec3 fromBase, float length) {
    const float bearing = std::atan2(fromBase.x, fromBase.z);
    const float toGo = std::hypot(fromBase.x, fromBase.z) / length - 0.7F;
    return {1.5F * bearing, 2 * fromBase.y / length,
            std::clamp(1.2F * toGo, -0.4F, 0.7F) * (0.65F + 0.35F * std::cos(bearing))};
}

// The player half of the time, and otherwise anyone.
int chooseFoe(const Scene& scene, int index, World& world) {
    if (world.random.uniform() >= world.params.rivals.temper)
        return -1;
    const auto anyone = static_cast<int>(world.random.uniform() * static_cast<float>(world.actors.size()));
    return world.random.uniform() < 0.5F || anyone == index ? scene.swimmer : anyone;
}

std::optional<vec3> nearestFish(const World& world, vec3 to) {
    std::optional<vec3> nearest;
    for (const PreyState& prey : world.prey)
        if (prey.mode == PreyMode::Free && (!nearest || glm::distance(prey.position, to) < glm::distance(*nearest, to)))
            nearest = prey.position;
    return nearest;
}

} // namespace

void matchRivalCount(const Scene& scene, World& world) {
    const size_t wanted = scene.actors.size() + (scene.swimmer >= 0 ? world.params.rivals.count : 0);
    while (world.actors.size() < wanted)
        addRival(scene, world);
    while (world.actors.size() > wanted)
        removeRival(world);
}

ActorInput decideRival(const Scene& scene, int index, World& world) {
    const NeckRig& neck = *scene.actor(index).neck;
    ActorFrame& frame = world.frame.actors[index];
    HunterState& hunter = world.actors[index].hunter;
    frame.root.scale = glm::min(frame.root.scale + tickSeconds / arrivalTime, 1.0F);

    hunter.restLeft = std::min(hunter.restLeft, 1.5F * world.params.rivals.restTime) - tickSeconds;
    if (hunter.foe >= std::ssize(world.actors) || hunter.restLeft < -patience ||
        (hunter.foe >= 0 && !scene.actor(hunter.foe).neck))
        hunter.foe = -1;

    const vec3 base = world.actors[index].pose.position(neck.joints.front());
    const auto quarry = hunter.foe >= 0 ? napeOf(scene, hunter.foe, world) : nearestFish(world, frame.root.point(base));
    if (!quarry)
        return {};
    ActorInput input{
        .swim = effortToward(glm::angleAxis(-world.actors[index].heading, upAxis) * (*quarry - frame.root.point(base)),
                             neck.length)};
    const bool inRange = hunter.foe >= 0
                             ? inStrikeRange(frame.root.localPoint(*quarry) - base, neck.length, world.params.strike)
                             : frame.markedPrey >= 0;
    if (inRange && hunter.restLeft <= 0 && hunter.strike.phase == StrikePhase::Idle) {
        input.strike = true;
        input.victim = std::exchange(hunter.foe, chooseFoe(scene, index, world));
        hunter.restLeft = world.params.rivals.restTime * world.random.uniform(0.5F, 1.5F);
    }
    return input;
}

} // namespace sinew
