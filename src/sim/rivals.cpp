#include "sim/rivals.h"

#include "sim/hunter.h"

namespace sinew {
namespace {

constexpr float growTime = 0.4F; // Seconds in which a new rival swells into view.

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

int neighbourInRange(const Scene& scene, int index, const World& world) {
    const NeckRig& neck = *scene.actor(index).neck;
    const vec3 base = world.actors[index].pose.position(neck.joints.front());
    for (int other = 0; other < std::ssize(world.actors); ++other)
        if (other != index && scene.actor(other).neck &&
            inStrikeRange(world.frame.actors[index].root.localPoint(napeOf(scene, other, world)) - base, neck.length,
                          world.params.strike))
            return other;
    return -1;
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
    frame.root.scale = glm::min(frame.root.scale + tickSeconds / growTime, 1.0F);

    ActorInput input;
    const vec3 base = frame.root.point(world.actors[index].pose.position(neck.joints.front()));
    const auto nearest = std::ranges::min_element(world.prey, {}, [&](const PreyState& prey) {
        return prey.mode == PreyMode::Free ? glm::distance(prey.position, base) : INFINITY;
    });
    if (nearest != world.prey.end() && nearest->mode == PreyMode::Free)
        input.swim = effortToward(glm::angleAxis(-world.actors[index].heading, upAxis) * (nearest->position - base),
                                  neck.length);

    hunter.restLeft = std::min(hunter.restLeft, 1.5F * world.params.rivals.restTime) - tickSeconds;
    if (hunter.restLeft > 0 || hunter.strike.phase != StrikePhase::Idle)
        return input;
    if (world.random.uniform() < world.params.rivals.temper)
        input.victim = neighbourInRange(scene, index, world);
    input.strike = input.victim >= 0 || frame.markedPrey >= 0;
    hunter.restLeft = input.strike ? world.params.rivals.restTime * world.random.uniform(0.5F, 1.5F) : 0.5F;
    return input;
}

} // namespace sinew
