#include "sim/hunter.h"

namespace sinew {
namespace {

const float widestBearing = glm::radians(115.0F); // From straight ahead; further round, the body is in the way.
constexpr float snapShare = 0.15F;                // How far a snap at nothing goes, in neck lengths.

} // namespace

NeckInput Hunter::aim(bool click) {
    const StrikeParams& params = world.params.strike;
    StrikeState& strike = state.strike;
    state.clickWaiting = state.clickWaiting || click;
    const bool jawsFree = strike.phase == StrikePhase::Idle || (strike.phase == StrikePhase::Carry && !strike.caught);
    frame.markedPrey = jawsFree ? bestPrey() : strike.caught ? -1 : state.prey;
    if (jawsFree && state.clickWaiting)
        begin();

    if (state.prey >= 0 && !strike.caught && world.prey[state.prey].mode != PreyMode::Free)
        state.prey = -1; // Another hunter was quicker.
    vec3 velocity(0);
    if (state.prey >= 0) {
        state.aim = frame.root.localPoint(world.prey[state.prey].position);
        velocity = velocityOf(world.prey[state.prey]);
    }
    const bool wasReaching = strike.phase == StrikePhase::Reach;
    StrikeParams timing = params;
    timing.chaseTime = state.prey >= 0 ? params.chaseTime : 0;
    stepStrike(timing, {neckBase(), frame.target, state.aim, velocity}, tickSeconds, strike);
    if (wasReaching && strike.phase != StrikePhase::Reach)
        ++frame.misses;
    frame.target = strike.goal;
    return {strike.goal, glm::radians(params.jawOpen) * strike.jaw};
}

void Hunter::bite() {
    StrikeState& strike = state.strike;
    if (state.prey >= 0) {
        PreyState& prey = world.prey[state.prey];
        if (testBite(world.params.strike, state.aim - frame.effector, strike)) {
            prey.mode = PreyMode::Caught;
            prey.time = 0;
            ++frame.hits;
        }
        if (strike.caught)
            carry(prey, world.frame.prey[state.prey]);
    }
    if (strike.phase == StrikePhase::Idle)
        state.prey = -1;
    frame.phase = strike.phase;
}

vec3 Hunter::velocityOf(const PreyState& prey) const {
    return glm::conjugate(frame.root.rotation) * (prey.velocity - actor.velocity);
}

// The prey that will be in range when the head arrives, and nearest to where the head is now.
int Hunter::bestPrey() const {
    const StrikeParams& params = world.params.strike;
    int best = -1;
    float bestDistance = INFINITY;
    for (int index = 0; index < std::ssize(world.prey); ++index) {
        const PreyState& prey = world.prey[index];
        const vec3 place =
            frame.root.localPoint(prey.position) + velocityOf(prey) * (params.windUpTime + params.reachTime);
        const vec3 fromBase = place - neckBase();
        const float share = glm::length(fromBase) / rig.length;
        const float distance = glm::distance(place, frame.effector);
        if (prey.mode == PreyMode::Free && distance < bestDistance && share > 0.25F && share <= params.range &&
            angleBetween(fromBase, forwardAxis) <= widestBearing) {
            best = index;
            bestDistance = distance;
        }
    }
    return best;
}

void Hunter::begin() {
    state.clickWaiting = false;
    state.prey = frame.markedPrey;
    const vec3 fromBase = frame.effector - neckBase();
    state.aim = state.prey >= 0
                    ? frame.root.localPoint(world.prey[state.prey].position)
                    : neckBase() + clampLength(fromBase + directionOr(fromBase, forwardAxis) * (snapShare * rig.length),
                                               0.98F * rig.length);
    beginStrike(state.aim - frame.effector, state.strike);
}

// The catch settles crosswise in the jaws, then turns to slide down head first.
void Hunter::carry(PreyState& prey, Transform& drawn) {
    const StrikeState& strike = state.strike;
    const float swallowed =
        strike.phase == StrikePhase::Recover ? ease(strike.time / world.params.strike.recoverTime) : 0;
    const quat head = frame.root.rotation * rig.head.rotation(actor.pose);
    const quat held =
        head * glm::angleAxis((0.5F + 0.5F * ease(2 * swallowed)) * pi, upAxis) * glm::angleAxis(pi / 2, forwardAxis);
    const float grip = ease(prey.time / world.params.strike.biteTime + 0.3F);
    prey.position = glm::mix(prey.position, frame.root.point(frame.effector), grip);
    prey.rotation = blendRotations(prey.rotation, held, grip);
    prey.velocity = actor.velocity;
    if (strike.phase == StrikePhase::Idle) {
        prey.mode = PreyMode::Gone;
        prey.time = 0;
    }
    const float struggle = 0.3F * (1 - swallowed) * std::sin(2 * pi * prey.wiggle);
    drawn.translation = prey.position - head * forwardAxis * (0.04F * rig.length * swallowed);
    drawn.rotation = prey.rotation * glm::angleAxis(struggle, upAxis);
    drawn.scale *= prey.mode == PreyMode::Gone ? 0 : 1 - swallowed;
}

} // namespace sinew
