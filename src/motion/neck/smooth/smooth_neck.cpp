#include "motion/neck/smooth/smooth_neck.h"

#include "motion/core/finite.h"
#include "motion/neck/smooth/neck_guess.h"
#include "motion/neck/smooth/neck_step.h"
#include "motion/neck/smooth/smooth_reach.h"
#include "motion/neck/swing_limit.h"

#include <utility>

// Tracking takes a few of the steps of neck_step.cpp in each tick, starting from the last tick's pose. The steps of a
// tick draw on one budget of rotation, so the neck moves continuously and cannot flip to another solution.
namespace sinew {
namespace {

constexpr int maxStepsPerTick = 6;
constexpr float trustedTurn = 0.35F;                        // The trust region, in radians a step.
constexpr float negligibleTurn = 1e-5F;                     // Radians. A budget below this is spent.
constexpr float trackingTolerance = 0.25F * reachTolerance; // Chain lengths.
constexpr float stalledMissRatio = 0.9F; // A step that leaves more of the miss than this is the tick's last.

// Outside a strike a bone may turn at this rate, plus an allowance for the target's own motion.
constexpr float calmTurnRate = 4;      // Radians a second.
constexpr float turnPerTargetMove = 4; // Radians for each chain length that the target moved.

// Contacts are found within these gaps, in chain lengths, so that a step sees them before it crosses them.
constexpr float obstacleMargin = 0.12F;
constexpr float selfMargin = 0.04F;

// Far lower than in a solve from rest, so that a neck which falls short curves to its target and does not kink.
constexpr float trackingMaxTipForce = 900;
constexpr float trackingStretchForce = 300;

constexpr float reviewInterval = 0.1F; // Seconds.

Contacts contactsOf(const NeckProblem& problem, const ChainPose& pose) {
    Contacts contacts;
    findObstacleContacts(problem, pose, obstacleMargin * problem.chain.length, contacts);
    findSelfContacts(problem, pose, selfMargin * problem.chain.length, contacts);
    return contacts;
}

// A straight chain is singular: to first order no swing brings its tip nearer. For a nearer target, this moves it part
// of the way to the first guess, by at most `maxSwing` radians at any joint. Returns the largest change that it made.
float breakStraightness(const NeckProblem& problem, vec3 target, float maxSwing, ChainPose& pose) {
    const Chain& chain = problem.chain;
    constexpr float straightSpan = 0.9995F; // Chain lengths.
    const float span = glm::distance(pose.joints[chain.count], chain.base);
    if (pose.stretch > 0 || span < straightSpan * chain.length ||
        glm::distance(target, chain.base) > span - reachTolerance * chain.length)
        return 0;
    PerBone<vec2> guess;
    guessSwings(problem, target, {1, 0}, guess);
    float largest = 1e-9F;
    for (int bone = 0; bone < chain.count; ++bone)
        largest = std::max(largest, glm::distance(guess[bone], pose.swings[bone]));
    const float fraction = std::min(0.5F, maxSwing / largest);
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = glm::mix(pose.swings[bone], guess[bone], fraction);
    bend(chain, pose);
    return fraction * largest;
}

// One tick's steps. `turnLeft` is the budget: the radians by which any bone may turn over all of them.
void track(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, float turnLeft, float dt,
           vec3& tipForce, ChainPose& pose) {
    const Chain& chain = problem.chain;
    StepSettings settings{params.relax, trackingMaxTipForce, trackingStretchForce,
                          glm::radians(params.jointSpeed) * dt};
    settings.largestSwing -=
        breakStraightness(problem, goal.target,
                          std::min(settings.largestSwing / 2, 4 * turnLeft / static_cast<float>(chain.count)), pose);
    float miss = INFINITY;
    for (int step = 0; step < maxStepsPerTick && std::min(settings.largestSwing, turnLeft) > negligibleTurn; ++step) {
        const Contacts contacts = contactsOf(problem, pose);
        const float lastMiss = std::exchange(miss, glm::distance(pose.joints[chain.count], goal.target));
        const bool done = miss < trackingTolerance * chain.length || miss > stalledMissRatio * lastMiss;
        if (step > 0 && done && contacts.depth() == 0)
            break;
        settings.largestTurn = std::min(turnLeft, trustedTurn);
        const StepResult result = stepTowardGoal(problem, goal, settings, contacts, tipForce, pose);
        settings.largestSwing -= result.largestSwing;
        turnLeft -= result.largestTurn;
    }
}

// Whether the neck can make a change of swings, at an even rate, and sink into no obstacle by more than the head's
// radius.
bool isPathClear(const NeckProblem& problem, ChainPose pose, const PerBone<vec2>& change) {
    constexpr int samples = 24;
    for (int sample = 0; sample < samples && !problem.obstacles.empty(); ++sample) {
        for (int bone = 0; bone < problem.chain.count; ++bone)
            pose.swings[bone] += change[bone] / float{samples};
        bend(problem.chain, pose);
        Contacts contacts;
        findObstacleContacts(problem, pose, 0, contacts);
        if (contacts.depth() > problem.radii[problem.chain.count - 1])
            return false;
    }
    return true;
}

// Tracking finds only the local minimum near the last pose. A target that has gone round behind the creature, or past
// an obstacle, may have a far better one the other way round. This looks for it, and starts to unwind if it is there.
void review(const NeckProblem& problem, const NeckGoal& goal, const ChainPose& pose, SmoothState& state) {
    constexpr float strainedMiss = 0.02F; // Chain lengths.
    constexpr float strainedStretch = 0.05F;
    constexpr float retryDistance = 0.1F;  // Chain lengths that the target must move before the neck unwinds again.
    constexpr float minEnergyRatio = 1.6F; // How much worse a pose that does reach must be, to be worth leaving.
    constexpr float usualUnwindTurn = 1.5F * pi; // Radians. A longer way round takes longer in proportion.

    const Chain& chain = problem.chain;
    const bool fallsShort = glm::distance(pose.joints[chain.count], goal.target) > strainedMiss * chain.length ||
                            pose.stretch > strainedStretch;
    // The square of the total angle of an even bend with the same energy.
    const float bendSquared = problem.energy(pose.swings) * static_cast<float>(chain.count);
    if ((!fallsShort && bendSquared < square(pi)) ||
        glm::distance(goal.target, state.unwoundFor) < retryDistance * chain.length ||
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
    // The two poses are further from each other than either is from the base pose.
    const bool otherWayRound = problem.energy(change) > std::max(freshEnergy, problem.energy(pose.swings));
    if (otherWayRound && (fallsShort || problem.energy(pose.swings) > minEnergyRatio * freshEnergy) &&
        isPathClear(problem, pose, change)) {
        std::copy_n(fresh.swings.begin(), chain.count, state.unwound.begin());
        state.unwindLeft = 1;
        state.unwindPace = std::max(1.0F, largestTurn / usualUnwindTurn);
        state.unwoundFor = goal.target;
    }
}

// One tick of unwinding. The pose to unwind to tracks the goal, and the neck relaxes toward it, heeding only its limits
// and contacts.
void unwind(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, float dt, SmoothState& state,
            ChainPose& pose) {
    ChainPose ahead;
    ahead.swings = state.unwound;
    bend(problem.chain, ahead);
    track(problem, params, goal, calmTurnRate * dt, dt, state.pull, ahead);
    state.unwound = ahead.swings;

    const float before = ease(state.unwindLeft);
    state.unwindLeft = std::max(0.0F, state.unwindLeft - dt / (params.unwindTime * state.unwindPace));
    constexpr float minUnwindRelax = 1e-4F; // Above zero, so that the joints can still yield to a contact.
    constexpr float negligibleForce = 1e-6F;
    const StepSettings settings{.relax = std::max(1 - ease(state.unwindLeft) / before, minUnwindRelax),
                                .strongestPull = negligibleForce,
                                .stretchPull = -INFINITY, // Holds the stretch at its maximum, which is lowered below.
                                .largestSwing = glm::radians(params.jointSpeed) * dt,
                                .largestTurn = trustedTurn,
                                .ease = &state.unwound};
    NeckProblem shrinking = problem;
    shrinking.maxStretch = pose.stretch *= 1 - settings.relax;
    // A target that is out of reach, and has next to no force, leaves the tip free.
    const NeckGoal nowhere{problem.chain.base + 3 * problem.chain.length * upAxis};
    vec3 tipForce(0);
    stepTowardGoal(shrinking, nowhere, settings, contactsOf(problem, pose), tipForce, pose);
}

} // namespace

NeckProblem makeNeckProblem(const Chain& chain, const SmoothParams& params, float limitRadians,
                            std::span<const float> radii) {
    constexpr float minLimitFraction = 0.05F; // A parabola may dip below all three of its values.
    // Stiffness is interpolated as its logarithm, so that it stays positive.
    const vec3 base(params.basePitch, params.baseYaw, std::log(params.baseStiffness));
    const vec3 middle(params.middlePitch, params.middleYaw, std::log(params.middleStiffness));
    const vec3 head(params.headPitch, params.headYaw, std::log(params.headStiffness));
    const float meanLogStiffness = (base.z + 4 * middle.z + head.z) / 6; // Simpson's rule, exact for a parabola.
    NeckProblem problem(chain, limitRadians, 0);
    const bool uniform = base == vec3(1, 1, 0) && middle == base && head == base; // As the problem already is.
    for (int bone = 0; bone < chain.count; ++bone) {
        problem.radii[bone] = sampleEvenly(radii, (chain.distances[bone] + chain.lengths[bone] / 2) / chain.length);
        if (uniform)
            continue;
        const float u = 2 * chain.distances[bone] / chain.distances[chain.count - 1] - 1;
        const vec3 value = middle + u * (head - base) / 2.0F + u * u * ((head + base) / 2.0F - middle);
        problem.limits[bone] = limitRadians * glm::clamp(vec2(value), minLimitFraction, 1.0F);
        problem.stiffness[bone] = std::exp(value.z - meanLogStiffness);
    }
    return problem;
}

NeckGoal makeNeckGoal(const Chain& chain, const SmoothParams& params, vec3 target) {
    const vec3 toTarget = (target - chain.base) / chain.length;
    // Near full length the neck has no slack to spend on facing, so the weight fades out over this range of distances.
    constexpr float fadeStart = 0.85F; // Chain lengths.
    constexpr float fadeWidth = 0.15F;
    constexpr float slopeScale = 0.5F; // The head's slope, as a fraction of the slope from the base to the target.
    const float slack = 1 - ease((glm::length(toTarget) - fadeStart) / fadeWidth);
    return {target, directionOr(toTarget * vec3(1, slopeScale, 1), forwardAxis),
            isFinite(toTarget) ? params.facing * slack : 0};
}

void stepSmooth(const NeckProblem& problem, const SmoothParams& params, const NeckGoal& goal, bool urgent, float dt,
                SmoothState& state, ChainPose& pose) {
    const Chain& chain = problem.chain;
    dt = validTimeStep(dt);
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = clampToLimit(state.swings[bone], problem.limits[bone]);
    pose.stretch = std::min(state.stretch, problem.maxStretch);
    bend(chain, pose);
    const NeckGoal usable = usableGoal(chain, goal, pose.joints[chain.count]);

    const float targetStep =
        glm::distance(std::exchange(state.lastTarget, usable.target), usable.target) / chain.length;

    if (urgent)
        state.unwindLeft = state.sinceReview = 0;
    if (state.unwindLeft > 0) {
        unwind(problem, params, usable, dt, state, pose);
    } else {
        // With only the limit on each joint's speed, a neck that buckled would whip across in a few ticks.
        track(problem, params, usable, urgent ? INFINITY : calmTurnRate * dt + turnPerTargetMove * targetStep, dt,
              state.pull, pose);
        if ((state.sinceReview += dt) >= reviewInterval) {
            state.sinceReview = 0;
            review(problem, usable, pose, state);
        }
    }
    std::copy_n(pose.swings.begin(), chain.count, state.swings.begin());
    state.stretch = pose.stretch;
}

} // namespace sinew
