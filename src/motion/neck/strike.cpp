#include "motion/neck/strike.h"

#include "motion/core/finite.h"

namespace sinew {
namespace {

constexpr float holdingJaw = 0.22F;   // How far prey keeps the jaw ajar, from 0 for shut to 1 for wide open.
constexpr float gulpJaw = 0.5F;       // How far it opens to swallow.
constexpr float gulpLift = 0.5F;      // How far the head rises to swallow, as a fraction of the wind-up's distance.
constexpr float maxFollowThrough = 4; // Metres a second; faster, the head would butt whoever held the fish.
constexpr float swingPortion = 0.7F;  // The fraction of the lunge's time in which the head swings round to the prey.
// Metres. It stands in for a gap that is not finite, and is out of any reach.
constexpr float unknownPreyDistance = 1e3F;

void enter(StrikePhase phase, StrikeState& state) {
    state.phase = phase;
    state.time = 0;
    state.from = state.goal;
}

// Interpolates direction and distance from `pivot` separately. A straight line to a point far round the side would pass
// close to the shoulders, and fold the neck.
vec3 swingAbout(vec3 pivot, vec3 from, vec3 to, float fraction) {
    const vec3 start = from - pivot;
    const vec3 end = to - pivot;
    const quat turn = fromRotationVector(toRotationVector(rotationBetween(start, end)) * fraction);
    return pivot + turn * directionOr(start, forwardAxis) * glm::mix(glm::length(start), glm::length(end), fraction);
}

} // namespace

void beginStrike(vec3 bitePointToPrey, StrikeState& state) {
    enter(StrikePhase::WindUp, state);
    state.caught = false;
    state.route = {};
    state.lastGap = finiteOr(bitePointToPrey, unknownPreyDistance * forwardAxis);
}

void stepStrike(const StrikeParams& params, const StrikeInput& input, float dt, StrikeState& state) {
    dt = validTimeStep(dt);
    state.time += dt;
    const auto setGoal = [&](vec3 goal) { state.goal = finiteOr(goal, state.goal); };
    const auto progress = [&](float duration) { return std::min(1.0F, state.time / duration); };
    const auto after = [&](float duration, StrikePhase next) {
        if (state.time >= duration)
            enter(next, state);
    };
    const float shutJaw = state.caught ? holdingJaw : 0;

    switch (state.phase) {
    case StrikePhase::Idle:
        state.time = 0;
        setGoal(input.restingTarget);
        break;
    case StrikePhase::WindUp: {
        const vec3 back = directionOr(input.neckBase - state.from, -forwardAxis);
        setGoal(state.from + back * (params.windUpDistance * ease(progress(params.windUpTime))));
        state.jaw = std::max(state.jaw, ease(state.time / (params.windUpTime + params.reachTime / 2)));
        after(params.windUpTime, StrikePhase::Reach);
        break;
    }
    case StrikePhase::Reach: {
        const float duration = params.reachTime * state.route.pace;
        const vec3 aim = input.prey + input.preyVelocity * (params.lead * std::max(0.0F, duration - state.time));
        // The swing ends before the thrust does, so the head arrives along its own length, with the prey before it.
        const float swung = ease(progress(swingPortion * duration));
        const float heldBack = params.approach * swung * (1 - ease(2 * progress(duration) - 1));
        const vec3 goal = swingAbout(input.neckBase, state.from, aim, swung) +
                          state.route.detour * std::sin(pi * swung) - input.headDirection * heldBack;
        state.goalVelocity = finiteOr(clampLength((goal - state.goal) / dt, maxFollowThrough), state.goalVelocity);
        setGoal(goal);
        state.jaw = ease((params.windUpTime + state.time) / (params.windUpTime + params.reachTime / 2));
        after(duration + params.chaseTime, StrikePhase::Bite);
        break;
    }
    case StrikePhase::Bite: {
        const float remaining = 1 - progress(params.biteTime);
        state.goal += state.goalVelocity * (dt * remaining * remaining * remaining);
        state.jaw = glm::mix(shutJaw, state.jaw, remaining * remaining);
        after(params.biteTime, StrikePhase::Carry);
        break;
    }
    case StrikePhase::Carry: {
        const float swung = ease(progress(params.carryTime));
        setGoal(swingAbout(input.neckBase, state.from, input.restingTarget, swung) +
                state.route.detour * std::sin(pi * swung));
        after(params.carryTime, state.caught ? StrikePhase::Recover : StrikePhase::Idle);
        break;
    }
    case StrikePhase::Recover: {
        // A toss of the head and a gulp.
        const float gulp = square(std::sin(pi * progress(params.recoverTime)));
        setGoal(input.restingTarget + upAxis * (gulpLift * params.windUpDistance * gulp));
        state.jaw = shutJaw * (1 - ease(progress(params.recoverTime))) + gulpJaw * gulp;
        after(params.recoverTime, StrikePhase::Idle);
        break;
    }
    }
}

bool testBite(const StrikeParams& params, vec3 bitePointToPrey, StrikeState& state) {
    if (!isFinite(bitePointToPrey))
        return false;
    // Over the step the gap moves along a segment. The bite lands if that segment passes near enough to zero.
    const vec3 before = state.lastGap;
    const vec3 change = bitePointToPrey - before;
    state.lastGap = bitePointToPrey;
    const float nearest = std::clamp(-glm::dot(before, change) / (glm::dot(change, change) + 1e-12F), 0.0F, 1.0F);
    if (state.phase != StrikePhase::Reach || glm::length(before + change * nearest) > params.biteRadius)
        return false;
    state.caught = true;
    enter(StrikePhase::Bite, state);
    return true;
}

} // namespace sinew
