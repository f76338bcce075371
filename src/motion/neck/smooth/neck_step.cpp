#include "motion/neck/smooth/neck_step.h"

#include "motion/neck/smooth/neck_sweep.h"

#include <optional>

// The neck is an elastic rod. At rest under the forces on its tip and contacts, each joint's swing is the moment there
// over its stiffness, cut to its limit. A step holds the levers fixed and finds those forces.
namespace sinew {
namespace {

constexpr float skin = 0.003F; // Chain lengths kept clear, against a contact's give and the step's error.

Wishes wishesOf(const NeckProblem& problem, vec3 target, const StepRules& rules, const Contacts& contacts,
                vec3 lastPull, const ChainPose& pose) {
    const Chain& chain = problem.chain;
    const float unstretched = 1 / (chain.length * (1 + pose.stretch));
    const vec3 miss = (target - pose.joints[chain.count]) / chain.length;
    const vec3 growth = (pose.joints[chain.stretchable] - chain.base) * unstretched;
    Wishes wishes;
    wishes.rows = tipRows + contacts.count;
    for (int row = 0; row < tipRows; ++row) {
        wishes.move[row] = miss[row] + leastTipGive * clampLength(lastPull, rules.strongestPull)[row];
        wishes.byStretch[row] = growth[row];
    }
    for (int index = 0; index < contacts.count; ++index) {
        const Contact& contact = contacts.list[index];
        wishes.move[tipRows + index] = skin - contact.gap / chain.length;
        wishes.byStretch[tipRows + index] =
            glm::dot(contact.point - pose.joints[contact.firstBone], contact.normal) * unstretched;
    }
    // The give grows with the miss, which bounds the force. Its least part is made up for above, so no error lasts.
    wishes.tipGive = leastTipGive + glm::length(miss) / rules.strongestPull;
    wishes.stretchForce = rules.stretchPull;
    wishes.leastStretch = -pose.stretch;
    wishes.mostStretch = problem.maxStretch - pose.stretch;
    return wishes;
}

// The common case, in which each joint answers to the tip's force alone. Nothing if that takes one past its limit.
std::optional<Forces> bendFreely(const NeckProblem& problem, const ChainPose& pose, const Levers& levers,
                                 const Wishes& wishes, PerBone<vec2>& swings) {
    Wide3 drift{};
    Wide3 diagonal{};
    Wide3 across{}; // xy, yz and zx.
    for (int first = 0; first < problem.chain.padded; first += 4) {
        const Levers::Block& block = levers.blocks[first / 4];
        const Wide2 offset = block.unforced - Wide2::load(&pose.swings[first]);
        drift = drift + block.byPitch * offset.x + block.byYaw * offset.y;
        for (const Wide3* lever : {&block.byPitch, &block.byYaw}) {
            const Wide3 scaled = *lever * block.compliance;
            diagonal = diagonal + Wide3{scaled.x * lever->x, scaled.y * lever->y, scaled.z * lever->z};
            across = across + Wide3{scaled.x * lever->y, scaled.y * lever->z, scaled.z * lever->x};
        }
    }
    Response response;
    for (int row = 0; row < tipRows; ++row) {
        response.drift[row] = drift.sum()[row];
        response.give[row][row] = diagonal.sum()[row];
        response.give[row][(row + 1) % 3] = response.give[(row + 1) % 3][row] = across.sum()[row];
    }
    const Forces forces = solveForces(wishes, response);

    const Wide3 pull = Wide3::of(forces.pull());
    Four mostUse = fourOf(0);
    for (int first = 0; first < problem.chain.padded; first += 4) {
        const Levers::Block& block = levers.blocks[first / 4];
        const Wide2 swing = block.unforced + Wide2{block.byPitch.dot(pull), block.byYaw.dot(pull)} * block.compliance;
        swing.store(&swings[first]);
        mostUse = larger(mostUse, problem.limitUse(first, swing));
    }
    return largestOf(mostUse) <= 1 ? std::optional(forces) : std::nullopt;
}

// Goes as far toward the new swings as the rules allow. Both ends are within the limits, so all between them is.
StepResult moveToward(const NeckProblem& problem, const StepRules& rules, PerBone<vec2>& swings, float stretch,
                      ChainPose& pose) {
    const Chain& chain = problem.chain;
    vec2 turn(0);
    float turnSquared = 0; // Looked at every fourth bone.
    Four swingSquared = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide2 change = Wide2::load(&swings[first]) - Wide2::load(&pose.swings[first]);
        change.store(&swings[first]);
        turn += vec2(sumOf(change.x), sumOf(change.y));
        turnSquared = std::max(turnSquared, glm::dot(turn, turn));
        swingSquared = larger(swingSquared, change.squared());
    }
    const float size = problem.energy(swings);
    if (!std::isfinite(size))
        return {};
    const float swing = std::sqrt(largestOf(swingSquared));
    const float largestTurn = std::max(std::sqrt(turnSquared), swing);
    const float share =
        std::min({1.0F, rules.largestTurn / (largestTurn + 1e-9F), rules.largestSwing / (swing + 1e-9F)});
    for (int first = 0; first < chain.padded; first += 4)
        (Wide2::load(&pose.swings[first]) + Wide2::load(&swings[first]) * fourOf(share)).store(&pose.swings[first]);
    pose.stretch = std::max(0.0F, pose.stretch + stretch * (stretch > 0 ? share * share : share));
    bend(chain, pose);
    return {swing * share, largestTurn * share, size * share * share};
}

} // namespace

StepResult stepTowardGoal(const NeckProblem& problem, const NeckGoal& goal, const StepRules& rules,
                          const Contacts& contacts, vec3& pull, ChainPose& pose) {
    const Wishes wishes = wishesOf(problem, goal.target, rules, contacts, pull, pose);
    PerBone<vec2> swings;
    std::fill(swings.begin() + problem.chain.count, swings.begin() + problem.chain.padded, vec2(0));
    const auto solve = [&] {
        const Levers levers(problem, goal, rules, contacts.count > 0, pull, pose);
        const auto free =
            levers.coupled || contacts.count > 0 ? std::nullopt : bendFreely(problem, pose, levers, wishes, swings);
        return free ? *free : sweepChain(problem, pose, levers, contacts, wishes, pull, swings);
    };
    Forces forces = solve();
    // The tension allowed for was the last step's. Under far more, this one would overshoot.
    if (const vec3 outward = directionOr(goal.target - problem.chain.base, forwardAxis);
        glm::dot(forces.pull(), outward) > 2 * glm::length(pull) + safeTension) {
        pull = forces.pull();
        forces = solve();
    }
    pull = forces.pull();
    return moveToward(problem, rules, swings, forces.stretch, pose);
}

} // namespace sinew
