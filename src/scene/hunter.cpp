#include "scene/hunter.h"

#include "motion/neck/strike_route.h"

namespace sinew {
namespace {

const float widestBearing = glm::radians(115.0F); // From straight ahead; further round, the body is in the way.
constexpr float snapShare = 0.15F;                // How far a snap at nothing goes, in neck lengths.
constexpr float flinchSpeed = 3.5F;               // Neck lengths a second, at which a snapped-at head starts away.

} // namespace

bool inStrikeRange(vec3 fromBase, float length, const StrikeParams& params) {
    const float share = glm::length(fromBase) / length;
    return share > 0.25F && share <= params.range && angleBetween(fromBase, forwardAxis) <= widestBearing;
}

vec3 napeOf(const Scene& scene, int index, const World& world) {
    const std::vector<int>& joints = scene.actor(index).neck->joints;
    return world.frame.actors[index].root.point(world.actors[index].pose.position(joints[joints.size() * 3 / 4]));
}

NeckInput Hunter::aim(const ActorInput& input, std::span<const Capsule> obstacles) {
    StrikeState& strike = state.strike;
    state.flinch.advance(springStep(7, 0.7F, tickSeconds), vec3(0));
    frame.target += state.flinch.position;

    state.clickWaiting = state.clickWaiting || input.strike;
    const bool jawsFree = strike.phase == StrikePhase::Idle || (strike.phase == StrikePhase::Carry && !strike.caught);
    frame.markedPrey = jawsFree ? bestPrey() : strike.caught ? -1 : state.prey;
    if (jawsFree && state.clickWaiting)
        begin(input.victim, obstacles);

    const StrikeInput seen = watch();
    const bool wasReaching = strike.phase == StrikePhase::Reach;
    StrikeParams params = world.params.strike;
    params.chaseTime = state.prey >= 0 ? params.chaseTime : 0;
    stepStrike(params, seen, tickSeconds, strike);
    if (wasReaching && strike.phase != StrikePhase::Reach && state.victim < 0)
        ++frame.misses;
    frame.target = strike.goal;
    return {strike.goal, glm::radians(params.jawOpen) * strike.jaw, isLunging(strike.phase), obstacles};
}

// Follows the prey or the victim for as long as it is there.
StrikeInput Hunter::watch() {
    if (state.prey >= 0 && !state.strike.caught && world.prey[state.prey].mode != PreyMode::Free)
        state.prey = -1; // Another hunter was quicker.
    if (state.victim >= std::ssize(world.actors) || (state.victim >= 0 && !scene.actor(state.victim).neck))
        state.victim = -1;
    vec3 velocity(0);
    if (state.prey >= 0) {
        const PreyState& prey = world.prey[state.prey];
        state.aim = frame.root.localPoint(prey.position);
        velocity = seenVelocity(prey.position, prey.velocity);
    } else if (state.victim >= 0) { // The jaws shut just short of its skin.
        const vec3 nape = frame.root.localPoint(napeOf(scene, state.victim, world));
        state.aim = nape - directionOr(nape - neckBase(), forwardAxis) * (0.08F * rig.length);
    }
    return {neckBase(), frame.target, state.aim, velocity, actor.neck.headDirection};
}

void Hunter::bite() {
    StrikeState& strike = state.strike;
    const bool met =
        (state.prey >= 0 || state.victim >= 0) && testBite(world.params.strike, state.aim - frame.effector, strike);
    if (met && state.victim >= 0) {
        const vec3 shove =
            frame.root.rotation * (actor.neck.headDirection + 0.5F * upAxis) * (flinchSpeed * rig.length);
        world.actors[state.victim].hunter.flinch.velocity =
            glm::conjugate(world.frame.actors[state.victim].root.rotation) * shove;
        ++world.frame.actors[state.victim].snappedAt;
        strike.caught = false;
    } else if (met) {
        world.prey[state.prey].mode = PreyMode::Caught;
        world.prey[state.prey].time = 0;
        ++frame.hits;
    }
    if (state.prey >= 0 && strike.caught)
        carry(world.prey[state.prey], world.frame.prey[state.prey]);
    if (strike.phase == StrikePhase::Idle)
        state.prey = state.victim = -1;
    frame.phase = strike.phase;
}

// In actor space, which moves and turns with the hunter.
vec3 Hunter::seenVelocity(vec3 position, vec3 velocity) const {
    return glm::conjugate(frame.root.rotation) *
           (velocity - actor.velocity - glm::cross(actor.spin, position - frame.root.translation));
}

// The prey that will be in range when the head arrives, and nearest to where the head is now.
int Hunter::bestPrey() const {
    const StrikeParams& params = world.params.strike;
    int best = -1;
    float bestDistance = INFINITY;
    for (int index = 0; index < std::ssize(world.prey); ++index) {
        const PreyState& prey = world.prey[index];
        if (prey.mode != PreyMode::Free ||
            glm::distance(prey.position, frame.root.translation) > 4 * rig.length * params.range)
            continue;
        const vec3 place = frame.root.localPoint(prey.position) +
                           seenVelocity(prey.position, prey.velocity) * (params.windUpTime + params.reachTime);
        // The mark stays until another is clearly better, so that it does not flicker through a school.
        const float distance = glm::distance(place, frame.effector) * (index == frame.markedPrey ? 0.7F : 1);
        if (distance < bestDistance && inStrikeRange(place - neckBase(), rig.length, params)) {
            best = index;
            bestDistance = distance;
        }
    }
    return best;
}

void Hunter::begin(int victim, std::span<const Capsule> obstacles) {
    const vec3 fromBase = frame.effector - neckBase();
    state.clickWaiting = state.strike.caught = false;
    state.victim = victim;
    state.prey = victim < 0 ? frame.markedPrey : -1;
    state.aim = neckBase() + clampLength(fromBase + directionOr(fromBase, forwardAxis) * (snapShare * rig.length),
                                         0.98F * rig.length);
    const StrikeInput seen = watch();
    beginStrike(state.aim - frame.effector, state.strike);

    const Params& params = world.params;
    if (state.prey >= 0 && params.neck.solver == NeckSolver::Smooth) {
        const Chain chain = chainOf(rig, actor.pose);
        state.strike.route = planRoute(neckProblemOf(rig, chain, params.neckTuning(), obstacles), params.smooth,
                                       actor.neck.smooth, params.strike, seen, state.strike);
    }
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
