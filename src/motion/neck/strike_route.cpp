#include "motion/neck/strike_route.h"

#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {
namespace {

constexpr float rehearsalStep = 1.0F / 120; // Seconds.
constexpr float detourPace = 1.7F;          // How many times longer than the direct lunge a detour takes.

// Simulates the lunge on copies of the state. Returns whether it catches the prey with no overlap on the way.
bool lands(const NeckProblem& problem, const SmoothParams& smooth, SmoothState neck, const StrikeParams& params,
           StrikeInput input, StrikeState strike) {
    const Chain& chain = problem.chain;
    ChainPose pose;
    while (isLunging(strike.phase)) {
        stepStrike(params, input, rehearsalStep, strike);
        stepSmooth(problem, smooth, makeNeckGoal(chain, smooth, strike.goal), true, rehearsalStep, neck, pose);
        if (penetration(problem, pose) > 0)
            return false;
        testBite(params, input.prey - pose.joints[chain.count], strike);
        input.prey += input.preyVelocity * rehearsalStep;
        input.headDirection = pose.directions[chain.count - 1];
    }
    return strike.caught;
}

} // namespace

StrikeRoute planRoute(const NeckProblem& problem, const SmoothParams& smooth, const SmoothState& neck,
                      const StrikeParams& params, const StrikeInput& input, const StrikeState& strike) {
    if (problem.obstacles.empty() || lands(problem, smooth, neck, params, input, strike))
        return {};
    // Detours go over, under and to either side, in four sizes. A size's x is its sideways offset in chain lengths. Its
    // y is the fraction by which the path's middle is drawn in toward the base, which clears a pillar.
    const vec3 halfway = (strike.from + input.prey) / 2.0F - input.neckBase;
    const quat frame = lookRotation(halfway, upAxis);
    const float length = problem.chain.length;
    for (const vec2 size : {vec2(0.3F, 0.1F), vec2(0.3F, 0.45F), vec2(0.6F, 0.3F), vec2(0.4F, 0.8F)}) {
        for (const vec3 side : {upAxis, -upAxis, leftAxis, -leftAxis}) {
            StrikeState trial = strike;
            trial.route = {frame * side * (size.x * length) - halfway * size.y, detourPace};
            if (lands(problem, smooth, neck, params, input, trial))
                return trial.route;
        }
    }
    return {};
}

} // namespace sinew
