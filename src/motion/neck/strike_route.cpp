#include "motion/neck/strike_route.h"

#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {
namespace {

constexpr float rehearsalStep = 1.0F / 60; // Seconds.
constexpr float detourPace = 1.7F;         // How many times longer than the direct lunge a detour takes.

// In chain lengths.
constexpr float hopelessLag = 0.15F; // Of the tip behind its goal.
constexpr float blockingGap = 0.03F;
constexpr float shoulders = 0.25F; // From the base. So far along, a neck is always near its own body.

enum class RouteOutcome { Lands, Blocked, Misses };

bool isAgainstObstacle(const NeckProblem& problem, const ChainPose& pose) {
    const Chain& chain = problem.chain;
    NearContacts contacts;
    findObstacleContacts(problem, pose, blockingGap * chain.length, contacts);
    return std::ranges::any_of(std::span<const Contact>(contacts), [&](const Contact& contact) {
        return chain.distances[contact.lastBone + 1] > shoulders * chain.length;
    });
}

// Simulates the lunge on copies of the state, with the obstacles standing still.
RouteOutcome rehearse(NeckProblem problem, const SmoothParams& smooth, SmoothState neck, StrikeParams params,
                      StrikeInput input, StrikeState strike) {
    const Chain& chain = problem.chain;
    problem.obstacleVelocities = {};
    params.chaseTime = std::min(params.chaseTime, rehearsalStep); // A route on which the head is late is no good.
    ChainPose pose;
    while (isLunging(strike.phase)) {
        stepStrike(params, input, rehearsalStep, strike);
        stepSmooth(problem, smooth, makeNeckGoal(chain, smooth, strike.goal), true, rehearsalStep, neck, pose);
        const vec3 tip = pose.joints[chain.count];
        if (testBite(params, input.prey - tip, strike))
            return RouteOutcome::Lands;
        if (glm::distance(tip, strike.goal) > hopelessLag * chain.length && isAgainstObstacle(problem, pose))
            return RouteOutcome::Blocked;
        input.prey += input.preyVelocity * rehearsalStep;
        input.headDirection = pose.directions[chain.count - 1];
    }
    return isAgainstObstacle(problem, pose) ? RouteOutcome::Blocked : RouteOutcome::Misses;
}

// Detours go over, under and to either side, in four sizes. A size's x is its sideways offset in chain lengths. Its y
// is the fraction by which the path's middle is drawn in toward the base, which clears a pillar.
StrikeRoute detour(int index, float length, const StrikeInput& input, const StrikeState& strike) {
    const std::array sizes{vec2(0.3F, 0.1F), vec2(0.3F, 0.45F), vec2(0.6F, 0.3F), vec2(0.4F, 0.8F)};
    const std::array sides{upAxis, -upAxis, leftAxis, -leftAxis};
    const vec2 size = sizes.at(index / sides.size());
    const vec3 halfway = (strike.from + input.prey) / 2.0F - input.neckBase;
    return {lookRotation(halfway, upAxis) * sides[index % sides.size()] * (size.x * length) - halfway * size.y,
            detourPace};
}

} // namespace

std::optional<StrikeRoute> tryRoute(int index, const NeckProblem& problem, const SmoothParams& smooth,
                                    const SmoothState& neck, const StrikeParams& params, const StrikeInput& input,
                                    const StrikeState& strike) {
    if (problem.obstacles.empty() || !isLunging(strike.phase))
        return StrikeRoute{};
    StrikeState trial = strike;
    trial.route = index == 0 ? StrikeRoute{} : detour(index - 1, problem.chain.length, input, strike);
    const RouteOutcome outcome = rehearse(problem, smooth, neck, params, input, trial);
    const bool serves = outcome == RouteOutcome::Lands || (outcome == RouteOutcome::Misses && index == 0);
    return serves ? std::optional(trial.route) : std::nullopt;
}

StrikeRoute planRoute(const NeckProblem& problem, const SmoothParams& smooth, const SmoothState& neck,
                      const StrikeParams& params, const StrikeInput& input, const StrikeState& strike) {
    for (int index = 0; index < routeCount; ++index)
        if (const auto route = tryRoute(index, problem, smooth, neck, params, input, strike))
            return *route;
    return {};
}

} // namespace sinew
