#include "motion/smooth_reach.h"

#include "motion/neck_guess.h"
#include "motion/neck_step.h"

#include <utility>

namespace sinew {
namespace {

constexpr int mostIterations = 40;
constexpr float contactMargin = 0.15F; // Chain lengths.
constexpr float settledShare = 0.02F;  // A step with less than this share of the pose's energy leaves little to gain.

struct Attempt {
    bool hit = false;
    bool taut = false; // It fell short for want of length, which no other guess would mend.
    float cost = INFINITY;
};

Attempt converge(const NeckProblem& problem, const NeckGoal& goal, vec2 bowSide, ChainPose& pose, int& iterations) {
    const Chain& chain = problem.chain;
    pose.stretch = 0;
    vec3 pull = guessSwings(problem, goal.target, bowSide, pose.swings);
    bend(chain, pose);
    const float tolerance = reachTolerance * chain.length;
    bool watchSelf = false; // Only once the neck has been found inside itself, which is rare.
    StepRules rules;
    float miss = INFINITY;
    const auto isTaut = [&] {
        return glm::dot(goal.target - pose.joints[chain.count], directionOr(goal.target - chain.base, forwardAxis)) >
               0.7F * miss;
    };
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        ++iterations;
        Contacts contacts;
        findObstacleContacts(problem, pose, contactMargin * chain.length, contacts);
        if (watchSelf)
            findSelfContacts(problem, pose, contactMargin * chain.length / 2, contacts);
        const StepResult step = stepTowardGoal(problem, goal, rules, contacts, pull, pose);
        const float lastMiss = std::exchange(miss, glm::distance(pose.joints[chain.count], goal.target));
        if (miss <= tolerance && step.size <= settledShare * problem.energy(pose.swings) + 1e-8F) {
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
    // The first guess bows to the best side only for a straight chain with nothing in its way.
    const bool plain =
        problem.obstacles.empty() && goal.facingWeight == 0 && glm::length(chain.chord) > 0.999F * chain.length;
    ReachResult result;
    Attempt best;
    PerBone<vec2> bestSwings;
    float bestStretch = 0;
    for (const float eighths : {0.0F, 4.0F, 2.0F, -2.0F, 1.0F, -1.0F, 3.0F, -3.0F}) {
        const vec2 bowSide = eighths == 0 ? vec2(1, 0) : vec2(std::cos(eighths * pi / 4), std::sin(eighths * pi / 4));
        const Attempt attempt = converge(problem, usable, bowSide, pose, result.iterations);
        if (eighths == 0 && plain && (attempt.hit || attempt.taut))
            return {attempt.hit, result.iterations};
        if (eighths == 0 || attempt.cost < best.cost) {
            best = attempt;
            bestSwings = pose.swings;
            bestStretch = pose.stretch;
        }
        if (eighths != 0 &&
            (best.hit || glm::distance(usable.target, chain.base) > chain.length * (1 + problem.maxStretch)))
            break;
    }
    pose.swings = bestSwings;
    pose.stretch = bestStretch;
    bend(chain, pose);
    return {best.hit, result.iterations};
}

} // namespace sinew
