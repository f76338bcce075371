#include "motion/neck/smooth/smooth_reach.h"

#include "motion/neck/smooth/neck_guess.h"
#include "motion/neck/smooth/reach_descent.h"

#include <utility>

namespace sinew {
namespace {

constexpr float contactMargin = 0.15F; // Chain lengths.

struct Attempt {
    bool hit = false;
    bool taut = false; // It fell short for want of length, which no other guess would mend.
    float cost = INFINITY;
};

Descent guessed(const NeckProblem& problem, const NeckGoal& goal, vec2 bowSide, ChainPose& pose) {
    pose.stretch = 0;
    const Descent descent{guessSwings(problem, goal.target, bowSide, pose.swings)};
    bend(problem.chain, pose);
    return descent;
}

Attempt converge(const NeckProblem& problem, const NeckGoal& goal, Descent& descent, ChainPose& pose) {
    const Chain& chain = problem.chain;
    const float tolerance = reachTolerance * chain.length;
    bool watchSelf = false; // Only once the neck has been found inside itself, which is rare.
    StepRules rules;
    float& miss = descent.miss;
    const auto isTaut = [&] {
        return glm::dot(goal.target - pose.joints[chain.count], directionOr(goal.target - chain.base, forwardAxis)) >
               0.7F * miss;
    };
    const auto takeStep = [&] {
        ++descent.iterations;
        Contacts contacts;
        findObstacleContacts(problem, pose, contactMargin * chain.length, contacts);
        if (watchSelf)
            findSelfContacts(problem, pose, contactMargin * chain.length / 2, contacts);
        return stepTowardGoal(problem, goal, rules, contacts, descent.pull, pose).size;
    };
    while (descent.unjudgedStep || descent.iterations < mostReachIterations) {
        const float stepSize = descent.unjudgedStep ? *descent.unjudgedStep : takeStep();
        descent.unjudgedStep.reset();
        const float lastMiss = std::exchange(miss, glm::distance(pose.joints[chain.count], goal.target));
        if (isSettled(chain, miss, stepSize, problem.energy(pose.swings))) {
            if (penetration(problem, pose) == 0)
                return {true, false, problem.energy(pose.swings) + 100 * pose.stretch};
            watchSelf = true;
        } else if (miss > tolerance &&
                   std::abs(miss - lastMiss) <
                       (isTaut() && pose.stretch == problem.maxStretch ? 0.2F : 0.01F) * (miss - tolerance)) {
            break;
        } else if (miss > lastMiss) {
            rules.largestTurn = std::max(0.7F * rules.largestTurn, 0.05F);
            rules.relax = std::max(0.8F * rules.relax, 0.2F);
        }
    }
    return {false, isTaut(), 1e3F * (1 + (miss + 10 * penetration(problem, pose)) / chain.length)};
}

} // namespace

NeckGoal usableGoal(const Chain& chain, NeckGoal goal, vec3 fallbackTarget) {
    const glm::dvec3 toTarget =
        glm::dvec3(isFinite(goal.target) ? goal.target : fallbackTarget) - glm::dvec3(chain.base);
    const double farthest = 20 * chain.length;
    if (!isFinite(goal.target) || glm::length(toTarget) > farthest)
        goal.target = chain.base + vec3(toTarget * std::min(1.0, farthest / (glm::length(toTarget) + 1e-30)));
    return goal;
}

ReachResult reachSmoothly(const NeckProblem& problem, const NeckGoal& goal, ChainPose& pose) {
    const Chain& chain = problem.chain;
    pose.stretch = 0;
    if (!isFinite(goal.target)) {
        std::fill_n(pose.swings.begin(), chain.count, vec2(0));
        bend(chain, pose);
        return {};
    }
    const NeckGoal usable = usableGoal(chain, goal, goal.target);
    return finishReach(problem, usable, guessed(problem, usable, {1, 0}, pose), pose);
}

ReachResult finishReach(const NeckProblem& problem, const NeckGoal& goal, const Descent& first, ChainPose& pose) {
    const Chain& chain = problem.chain;
    ReachResult result;
    Attempt best;
    PerBone<vec2> bestSwings;
    float bestStretch = 0;
    for (const float eighths : {0.0F, 4.0F, 2.0F, -2.0F, 1.0F, -1.0F, 3.0F, -3.0F}) {
        Descent descent = eighths == 0
                              ? first
                              : guessed(problem, goal, {std::cos(eighths * pi / 4), std::sin(eighths * pi / 4)}, pose);
        const Attempt attempt = converge(problem, goal, descent, pose);
        result.iterations += descent.iterations;
        if (eighths == 0 && isPlain(problem, goal) && (attempt.hit || attempt.taut))
            return {attempt.hit, result.iterations};
        if (eighths == 0 || attempt.cost < best.cost) {
            best = attempt;
            bestSwings = pose.swings;
            bestStretch = pose.stretch;
        }
        if (eighths != 0 &&
            (best.hit || glm::distance(goal.target, chain.base) > chain.length * (1 + problem.maxStretch)))
            break;
    }
    pose.swings = bestSwings;
    pose.stretch = bestStretch;
    bend(chain, pose);
    return {best.hit, result.iterations};
}

} // namespace sinew
