#include "hunt/hunt.h"

#include <utility>

namespace sinew {
namespace {

constexpr float arrivalTime = 0.4F;      // Seconds in which a new rival swells into view.
constexpr float patience = 12;           // Seconds for which a rested rival keeps after a foe.
constexpr float goldenAngle = 2.399963F; // Radians; successive multiples of it spread evenly round a circle.
constexpr float stoppingRange = 0.7F;    // Neck lengths from its quarry, which is well inside its reach.

vec3 effortToward(vec3 fromBase, float length) {
    const float bearing = std::atan2(fromBase.x, fromBase.z);
    const float toGo = std::hypot(fromBase.x, fromBase.z) / length - stoppingRange;
    return {1.5F * bearing, 2 * fromBase.y / length,
            std::clamp(1.2F * toGo, -0.4F, 0.7F) * (0.65F + 0.35F * std::cos(bearing))};
}

std::optional<vec3> nearestFish(std::span<const PreyState> all, vec3 to) {
    std::optional<vec3> nearest;
    for (const PreyState& prey : all)
        if (prey.mode == PreyMode::Free && (!nearest || glm::distance(prey.position, to) < glm::distance(*nearest, to)))
            nearest = prey.position;
    return nearest;
}

} // namespace

// On a widening spiral round the player, facing in. Its phases are staggered, so that no two move in step.
void HuntTick::addRival() {
    const auto rank = static_cast<float>(world.actors.size() - scene.actors.size());
    const float length = neckOf(hunt.swimmer)->rig.length;
    const float bearing = state.hunters[hunt.swimmer].heading + 0.55F + goldenAngle * rank;
    vec3 place = world.frame.actors[hunt.swimmer].root.translation +
                 length * vec3(std::sin(bearing), 0, std::cos(bearing)) * (2.6F + 0.4F * std::sqrt(rank));
    place.y = std::min(place.y + length * glm::fract(0.2F + 0.618F * rank), hunt.waterHeight - 1);
    const Transform root{place, glm::angleAxis(bearing + pi, upAxis), vec3(0.05F)};
    addActor(scene, hunt.swimmer, root, world);

    ActorState& actor = world.actors.back().state;
    actor.clipTime = 0.7F * rank;
    actor.control.autopilot = {glm::fract(0.37F * rank), glm::fract(0.61F * rank), glm::fract(0.23F * rank)};
    state.hunters.push_back({.heading = headingOf(root), .restLeft = 1 + glm::fract(0.43F * rank) * 3});
}

void HuntTick::matchRivalCount() {
    const size_t wanted = scene.actors.size() + (hunt.swimmer >= 0 ? params.rivals.count : 0);
    while (world.actors.size() < wanted)
        addRival();
    while (world.actors.size() > wanted) {
        if (const int held = world.actors.back().state.striker.held(); held != noTarget)
            state.prey[held] = {};
        removeActor(world);
        state.hunters.pop_back();
    }
}

// The player half of the time, and otherwise anyone.
int HuntTick::chooseFoe(int rival) {
    if (state.random.uniform() >= params.rivals.temper)
        return -1;
    const auto anyone = static_cast<int>(state.random.uniform() * static_cast<float>(world.actors.size()));
    return state.random.uniform() < 0.5F || anyone == rival ? hunt.swimmer : anyone;
}

// Swims after the nearest fish or another creature, and strikes once it is rested and in range. Returns its travel.
vec3 HuntTick::decideRival(int rival, StrikeOrder& order) {
    const ChainPart& neck = *neckOf(rival);
    const ActorState& actor = world.actors[rival].state;
    Transform& root = world.frame.actors[rival].root;
    HunterState& hunter = state.hunters[rival];
    root.scale = glm::min(root.scale + tickSeconds / arrivalTime, 1.0F);
    hunter.restLeft = std::min(hunter.restLeft, 1.5F * params.rivals.restTime) - tickSeconds;
    if (neckOf(hunter.foe) == nullptr || hunter.restLeft < -patience)
        hunter.foe = -1;

    const vec3 base = neck.base(actor.pose);
    const auto quarry = hunter.foe >= 0 ? napeOf(hunter.foe) : nearestFish(state.prey, root.point(base));
    if (!quarry)
        return vec3(0);
    const bool inRange = hunter.foe >= 0 ? inStrikeRange(root.localPoint(*quarry) - base, neck.rig.length,
                                                         strikeParamsOf(rival, neck.effector))
                                         : actor.striker.mark != noTarget;
    if (inRange && hunter.restLeft <= 0 && actor.striker.strike.phase == StrikePhase::Idle) {
        order.click = true;
        hunter.victim = std::exchange(hunter.foe, chooseFoe(rival));
        hunter.restLeft = params.rivals.restTime * state.random.uniform(0.5F, 1.5F);
    }
    return effortToward(glm::angleAxis(-hunter.heading, upAxis) * (*quarry - root.point(base)), neck.rig.length);
}

} // namespace sinew
