#include "motion/neck/smooth/neck_step.h"

#include "motion/neck/smooth/neck_sweep.h"
#include "motion/neck/smooth/neck_uncoupled.h"
#include "motion/neck/smooth/working_contacts.h"

// The smooth solver, derived.
//
// THE PROBLEM. The unknowns are the swing q_i (pitch and yaw) of each of the n joints, and one stretch s. With lengths
// in chain lengths, the solver minimises
//
//     E = n/2 sum k_i |q_i|^2  +  w (1 - d . f)  +  S s
//
// where k_i is a joint's stiffness, d the last bone's direction, f and w the goal's facing and its weight, and S the
// cost of stretch. The first term is the bending energy of an elastic rod, and the factor n makes it independent of how
// finely the rod is divided. The constraints are: the tip is on the target, no contact has a negative gap, each q_i is
// inside its ellipse, and 0 <= s <= maxStretch.
//
// The tip's x, y and z and each contact's gap are the rows of the constraints. J is their Jacobian with respect to q,
// and b their derivative with respect to s. Their Lagrange multipliers L are forces: one on the tip, and one along each
// contact's normal. At a minimum, away from the limits,
//
//     n k_i q_i = J_i' L + (the facing's torque about joint i)                                                      (1)
//
// (' is the transpose), so each joint bends by the moment on it over its stiffness, as a rod in equilibrium does.
//
// THE STEP. Each step linearises the constraints about the pose and minimises a quadratic model of E, with gradient g
// and Hessian H. Its optimality (KKT) conditions, for the changes dq and ds, are
//
//     H dq - J' L        = -g                                                                                       (2)
//     J dq + b ds + C L  =  e                                                                                       (3)
//
// where e is how far each row has to move, and C is a small diagonal compliance that keeps the system regular.
// Eliminating dq leaves the Schur complement, a dense system of at most 15 rows:
//
//     (J H^-1 J' + C) L = e + J H^-1 g - b ds                                                                       (4)
//
// neck_jacobian.cpp forms J, g and H. neck_forces.cpp solves (4) for L and ds, and (2) then gives dq. Of all the
// contacts that are near, working_contacts.cpp picks the few that need a row.
//
// THE HESSIAN. H has two parts. The first is the diagonal n k_i / r, where r is StepSettings::relax. An r below 1 damps
// the step, as in Levenberg-Marquardt: the constraints are still met in full, but only the fraction r of needless bend
// is removed. The second part is the constraints' curvature. Turning a bone of length l by a small angle a draws the
// tip back by l a^2 / 2, so under a tension t it adds t l a^2 / 2 to the model, as in a stretched string. The facing
// adds w a^2 / 2 for the last bone. The tension is taken from the last step's L, and compression is left out, so H is
// always positive definite. With no tension, neck_uncoupled.cpp applies H^-1 by sums over the joints.
// Otherwise, and whenever a joint is at its limit, neck_sweep.cpp applies it in time linear in n.
//
// A TARGET OUT OF REACH. On the tip's rows C = c + |miss| / F and e = miss + c L_last, where c is `minTipCompliance`
// and F the maximum force. Once the steps stop moving, (3) becomes |miss| L / F = miss. So either the miss is zero, or
// the tip is drawn toward the target with exactly the force F. The term c L_last is the update of an augmented
// Lagrangian: it cancels the error that c would leave.
//
// WHY IT CONVERGES. If dq = 0 then (2) is (1), whatever H is, so the approximations in H change the path and not the
// answer. (J is accurate to first order in each joint's swing, and the answer is as accurate as J.) Near a solution,
// (3) removes the miss as Newton's method would. In the directions that leave the constraints alone, a step multiplies
// the error by I - H^-1 W, where W is the true Hessian of the Lagrangian. That is a contraction if 0 < W < 2 H in those
// directions. The left side holds at a strict local minimum. The right side is why H includes tension: without it a
// taut neck has W > 2 H, and shakes. Damping, and leaving out compression, only make H larger. There is no line search
// and no guarantee from far away. A trust region limits each step instead, and the callers start near the answer:
// smooth_reach.cpp from the guess of neck_guess.cpp, and neck_tracking.cpp from the last tick. So the minimum that
// they find is local, and each of them has a way to look for a better one.
namespace sinew {
namespace {

constexpr int maxContactRounds = 8;  // Of taking in contacts that the step would run into.
constexpr float retryDamping = 0.1F; // Multiplies `relax`. A shorter step brings fewer joints to their limits.

// e, b and C of equation (3).
Constraints lineariseConstraints(const NeckProblem& problem, vec3 target, const StepSettings& settings,
                                 const Contacts& contacts, vec3 lastTipForce, const ChainPose& pose) {
    const Chain& chain = problem.chain;
    const float perStretchedLength = 1 / (chain.length * (1 + pose.stretch));
    const vec3 miss = (target - pose.joints[chain.count]) / chain.length;
    const vec3 tipByStretch = (pose.joints[chain.stretchable] - chain.base) * perStretchedLength;
    Constraints constraints;
    constraints.rows = tipRows + contacts.count;
    for (int row = 0; row < tipRows; ++row) {
        constraints.move[row] = miss[row] + minTipCompliance * clampLength(lastTipForce, settings.strongestPull)[row];
        constraints.byStretch[row] = tipByStretch[row];
    }
    for (int index = 0; index < contacts.count; ++index) {
        const Contact& contact = contacts.list[index];
        constraints.move[tipRows + index] = contactOffset - contact.gap / chain.length;
        constraints.byStretch[tipRows + index] =
            glm::dot(contact.point - pose.joints[contact.firstBone], contact.normal) * perStretchedLength;
    }
    constraints.tipGive = minTipCompliance + glm::length(miss) / settings.strongestPull;
    constraints.stretchForce = settings.stretchPull;
    constraints.leastStretch = -pose.stretch;
    constraints.mostStretch = problem.maxStretch - pose.stretch;
    constraints.thorough = settings.retries > 0;
    return constraints;
}

// Moves the pose toward the new swings, as far as the trust region and the speed limit allow. An ellipse is convex and
// both ends are inside it, so every point between them is too. It overwrites `swings`.
StepResult applyStep(const NeckProblem& problem, const StepSettings& settings, PerBone<vec2>& swings, float stretch,
                     ChainPose& pose) {
    const Chain& chain = problem.chain;
    vec2 turn(0);
    float turnSquared = 0; // A bone turns by the sum of the changes up to it. Only every fourth is sampled.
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
    const float fraction =
        std::min({1.0F, settings.largestTurn / (largestTurn + 1e-9F), settings.largestSwing / (swing + 1e-9F)});
    for (int first = 0; first < chain.padded; first += 4)
        (Wide2::load(&pose.swings[first]) + Wide2::load(&swings[first]) * fourOf(fraction)).store(&pose.swings[first]);
    // Bending shortens the reach to second order, so a part of a step takes the square of that part of the lengthening.
    pose.stretch = std::max(0.0F, pose.stretch + stretch * (stretch > 0 ? fraction * fraction : fraction));
    bend(chain, pose);
    return {swing * fraction, largestTurn * fraction, size * fraction * fraction};
}

} // namespace

StepResult stepTowardGoal(const NeckProblem& problem, const NeckGoal& goal, const StepSettings& settings,
                          std::span<const Contact> contacts, vec3& tipForce, ChainPose& pose) {
    const vec3 lastTipForce = tipForce;
    const vec3 outward = directionOr(goal.target - problem.chain.base, forwardAxis);
    WorkingContacts working(problem.chain, contacts, settings.hasty);
    const bool once = settings.hasty && working.chosen.count > 0;
    PerBone<vec2> swings;
    std::fill(swings.begin() + problem.chain.count, swings.begin() + problem.chain.padded, vec2(0));
    ConstraintForces forces;
    StepSettings damped = settings;
    const auto solve = [&] {
        const Contacts& rows = working.chosen;
        const bool pulley = rows.count > 0 && glm::dot(tipForce, pose.directions[problem.chain.count - 1]) > 0;
        const ChainJacobian jacobian(problem, goal, damped, pulley, tipForce, pose);
        int roundsLeft = once ? 1 : maxContactRounds;
        do {
            const Constraints constraints =
                lineariseConstraints(problem, goal.target, settings, rows, lastTipForce, pose);
            const auto uncoupled =
                jacobian.coupled ? std::nullopt : solveUncoupled(problem, pose, jacobian, rows, constraints, swings);
            forces = uncoupled ? *uncoupled : sweepChain(problem, pose, jacobian, rows, constraints, tipForce, swings);
        } while (--roundsLeft > 0 && working.addViolated(pose, jacobian, swings, forces));
    };
    solve();
    // H assumed the last step's tension. If the new one is far greater, W < 2 H fails and the step would overshoot.
    if (!once && glm::dot(forces.pull(), outward) > 2 * glm::length(tipForce) + tensionRetryMargin) {
        tipForce = forces.pull();
        solve();
    }
    for (int retry = 0; retry < settings.retries && !forces.exact; ++retry) {
        damped.relax *= retryDamping;
        solve();
    }
    tipForce = forces.pull();
    return applyStep(problem, settings, swings, forces.stretch, pose);
}

} // namespace sinew
