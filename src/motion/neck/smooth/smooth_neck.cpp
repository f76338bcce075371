#include "motion/neck/smooth/smooth_neck.h"

#include "motion/neck/smooth/neck_guess.h"
#include "motion/neck/smooth/neck_step.h"
#include "motion/neck/smooth/smooth_reach.h"
#include "motion/neck/swing_limit.h"

#include <utility>

namespace sinew {
namespace {

constexpr int mostSteps = 6;         // A tick.
constexpr float trustedTurn = 0.35F; // Radians a step.
constexpr float calmTurnRate = 4;    // Radians a second, of any bone, beyond what the target's own speed needs.
constexpr float reviewInterval = 0.1F;
constexpr float obstacleMargin = 0.12F; // Chain lengths.
constexpr float selfMargin = 0.04F;

// Far gentler than a solve from rest, so that a neck which falls short curves to its target and does not kink.
constexpr float strongestPull = 900;
constexpr float stretchPull = 300;

Contacts contactsOf(const NeckProblem& problem, const ChainPose& pose) {
    Contacts contacts;
    findObstacleContacts(problem, pose, obstacleMargin * problem.chain.length, contacts);
    findSelfContacts(problem, pose, selfMargin * problem.chain.length, contacts);
    return contacts;
}

// A straight chain cannot tell which way to bend for a nearer target. Returns the largest swing that it adds.
float breakStraightness(const NeckProblem& problem, vec3 target, float most, ChainPose& pose) {
    const Chain& chain = problem.chain;
    const float span = glm::distance(pose.joints[chain.count], chain.base);
    if (pose.stretch > 0 || span < 0.9995F * chain.length ||
        glm::distance(target, chain.base) > span - reachTolerance * chain.length)
        return 0;
    PerBone<vec2> guess;
    guessSwings(problem, target, {1, 0}, guess);
    float largest = 1e-9F;
    for (int bone = 0; bone < chain.count; ++bone)
        largest = std::max(largest, glm::distance(guess[bone], pose.swings[bone]));
    const float share = std::min(0.5F, most / largest);
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = glm::mix(pose.swings[bone], guess[bone], share);
    bend(chain, pose);
    return share * largest;
}

// `turnLeft` is the radians by which any bone may turn in all.
void track(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, float turnLeft, float dt,
           vec3& pull, ChainPose& pose) {
    const Chain& chain = problem.chain;
    StepRules rules{params.relax, strongestPull, stretchPull, glm::radians(params.jointSpeed) * dt};
    rules.largestSwing -= breakStraightness(
        problem, goal.target, std::min(rules.largestSwing / 2, 4 * turnLeft / static_cast<float>(chain.count)), pose);
    float miss = INFINITY;
    for (int step = 0; step < mostSteps && std::min(rules.largestSwing, turnLeft) > 1e-5F; ++step) {
        const Contacts contacts = contactsOf(problem, pose);
        const float lastMiss = std::exchange(miss, glm::distance(pose.joints[chain.count], goal.target));
        const bool done = miss < 0.25F * reachTolerance * chain.length || miss > 0.9F * lastMiss;
        if (step > 0 && done && contacts.depth() == 0)
            break;
        rules.largestTurn = std::min(turnLeft, trustedTurn);
        const StepResult result = stepTowardGoal(problem, goal, rules, contacts, pull, pose);
        rules.largestSwing -= result.largestSwing;
        turnLeft -= result.largestTurn;
    }
}

// Whether a change of swings, made evenly, at most brushes the obstacles.
bool isClear(const NeckProblem& problem, ChainPose pose, const PerBone<vec2>& change) {
    constexpr int looks = 24;
    for (int look = 0; look < looks && !problem.obstacles.empty(); ++look) {
        for (int bone = 0; bone < problem.chain.count; ++bone)
            pose.swings[bone] += change[bone] / float{looks};
        bend(problem.chain, pose);
        Contacts contacts;
        findObstacleContacts(problem, pose, 0, contacts);
        if (contacts.depth() > problem.radii[problem.chain.count - 1])
            return false;
    }
    return true;
}

// Tracking finds only the best pose near the last one. A target that has gone round behind the creature, or past an
// obstacle, may have a far better one the other way round.
void review(const NeckProblem& problem, const NeckGoal& goal, const ChainPose& pose, SmoothState& state) {
    const Chain& chain = problem.chain;
    const bool falling =
        glm::distance(pose.joints[chain.count], goal.target) > 0.02F * chain.length || pose.stretch > 0.05F;
    const float energy =
        problem.energy(pose.swings) * static_cast<float>(chain.count); // An even bend's angle, squared.
    if ((!falling && energy < square(pi)) || glm::distance(goal.target, state.unwoundFor) < 0.1F * chain.length ||
        glm::distance(goal.target, chain.base) > chain.length)
        return;
    ChainPose fresh;
    if (!reachSmoothly(problem, goal, fresh).hit || fresh.stretch > 0)
        return;
    PerBone<vec2> change{};
    vec2 turn(0);
    float largestTurn = 0;
    for (int bone = 0; bone < chain.count; ++bone) {
        turn += change[bone] = fresh.swings[bone] - pose.swings[bone];
        largestTurn = std::max(largestTurn, glm::length(turn));
    }
    const float freshEnergy = problem.energy(fresh.swings);
    const bool otherWayRound = problem.energy(change) > std::max(freshEnergy, problem.energy(pose.swings));
    if (otherWayRound && (falling || problem.energy(pose.swings) > 1.6F * freshEnergy) &&
        isClear(problem, pose, change)) {
        std::copy_n(fresh.swings.begin(), chain.count, state.unwound.begin());
        state.unwindLeft = 1;
        state.unwindPace = std::max(1.0F, largestTurn / (1.5F * pi));
        state.unwoundFor = goal.target;
    }
}

// The fresh pose tracks the goal, and the neck eases over to it with its tip free.
void unwind(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, float dt, SmoothState& state,
            ChainPose& pose) {
    ChainPose ahead;
    ahead.swings = state.unwound;
    bend(problem.chain, ahead);
    track(problem, params, goal, calmTurnRate * dt, dt, state.pull, ahead);
    state.unwound = ahead.swings;

    const float before = ease(state.unwindLeft);
    state.unwindLeft = std::max(0.0F, state.unwindLeft - dt / (params.unwindTime * state.unwindPace));
    StepRules rules{std::max(1 - ease(state.unwindLeft) / before, 1e-4F),
                    1e-6F,
                    0,
                    glm::radians(params.jointSpeed) * dt,
                    trustedTurn,
                    &state.unwound};
    const float stretch = pose.stretch * (1 - rules.relax);
    NeckProblem rigid = problem;
    rigid.maxStretch = pose.stretch = stretch;
    rules.stretchPull = -INFINITY;
    vec3 noPull(0);
    stepTowardGoal(rigid, {problem.chain.base + 3 * problem.chain.length * upAxis}, rules, contactsOf(problem, pose),
                   noPull, pose);
}

} // namespace

NeckProblem makeNeckProblem(const Chain& chain, const SmoothParams& params, float limitRadians,
                            std::span<const float> radii) {
    const vec3 base(params.basePitch, params.baseYaw, std::log(params.baseStiffness));
    const vec3 middle(params.middlePitch, params.middleYaw, std::log(params.middleStiffness));
    const vec3 head(params.headPitch, params.headYaw, std::log(params.headStiffness));
    const float meanStiffness = (base.z + 4 * middle.z + head.z) / 6;
    NeckProblem problem(chain, limitRadians, 0);
    const bool even = base == vec3(1, 1, 0) && middle == base && head == base; // As the problem already is.
    for (int bone = 0; bone < chain.count; ++bone) {
        problem.radii[bone] = sampleEvenly(radii, (chain.distances[bone] + chain.lengths[bone] / 2) / chain.length);
        if (even)
            continue;
        const float u = 2 * chain.distances[bone] / chain.distances[chain.count - 1] - 1;
        const vec3 value = middle + u * (head - base) / 2.0F + u * u * ((head + base) / 2.0F - middle);
        problem.limits[bone] = limitRadians * glm::clamp(vec2(value), 0.05F, 1.0F);
        problem.stiffness[bone] = std::exp(value.z - meanStiffness);
    }
    return problem;
}

NeckGoal makeNeckGoal(const Chain& chain, const SmoothParams& params, vec3 target) {
    const vec3 toTarget = (target - chain.base) / chain.length;
    // Near full length the neck has no slack to spend on this, and should point straight at the target.
    const float slack = 1 - ease((glm::length(toTarget) - 0.85F) / 0.15F);
    return {target, directionOr(toTarget * vec3(1, 0.5F, 1), forwardAxis),
            isFinite(toTarget) ? params.facing * slack : 0};
}

void stepSmooth(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, bool hurried, float dt,
                SmoothState& state, ChainPose& pose) {
    const Chain& chain = problem.chain;
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = withinLimit(state.swings[bone], problem.limits[bone]);
    pose.stretch = std::min(state.stretch, problem.maxStretch);
    bend(chain, pose);
    const NeckGoal usable = usableGoal(chain, goal, pose.joints[chain.count]);

    const float targetStep =
        glm::distance(std::exchange(state.lastTarget, usable.target), usable.target) / chain.length;

    if (hurried)
        state.unwindLeft = state.sinceReview = 0;
    if (state.unwindLeft > 0) {
        unwind(problem, params, usable, dt, state, pose);
    } else {
        // Left to the joints' own limit, a neck that gave way would whip across in a few ticks.
        track(problem, params, usable, hurried ? INFINITY : calmTurnRate * dt + 4 * targetStep, dt, state.pull, pose);
        if ((state.sinceReview += dt) >= reviewInterval) {
            state.sinceReview = 0;
            review(problem, usable, pose, state);
        }
    }
    std::copy_n(pose.swings.begin(), chain.count, state.swings.begin());
    state.stretch = pose.stretch;
}

} // namespace sinew
