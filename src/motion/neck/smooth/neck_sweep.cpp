#include "motion/neck/smooth/neck_sweep.h"

#include "motion/neck/swing_limit.h"

// Solves equation (2) of neck_step.cpp when H is not diagonal, by a Riccati recursion: the same idea as the Thomas
// algorithm for a tridiagonal matrix, or Featherstone's for a linkage.
//
// TENSION. Bone i turns by a_i = dq_0 + ... + dq_i. (Adding swings as plane vectors is an approximation, but it is made
// only in H.) With the joint's compliance c_i, the tension terms T, and o_i = unforced_i - q_i, row i of (2) is
//
//     a_i - a_(i-1) = o_i + c_i (J_i' L - sum over j >= i of T_j a_j)
//
// Suppose that the sum over j > i is known to be R a_i + m, where m is linear in L. At the tip R and m are zero. With
// B = R + T_i and K = (I + c_i B)^-1, the row becomes
//
//     a_i = K a_(i-1) + p_i,    where p_i = K (o_i + c_i (J_i' L - m))
//
// and so the sum over j >= i has the supposed form for the joint before, with R = B K and with m + B p_i for m. One
// sweep from tip to base therefore finds every K and p. It is a factorisation of H, so it also gives the Schur
// complement: J H^-1 J' is the sum of M_i' K c_i M_i, where M_i L = J_i' L - m. Once L is solved for, one sweep from
// base to tip finds every a_i. In the code, K is `carry`, R is `stiffness`, m is `absorbed`, M is `moments` and p is
// `perForce`.
//
// LIMITS. A joint at its limit takes the projection, onto its ellipse, of the swing that it would take if it were free.
// That projection is linearised, which makes c_i a 2x2 matrix that lets the joint slide only along the ellipse. After
// each pair of sweeps, the joints whose free swings are outside become the active set, and the pair is repeated until
// the set stays the same. This is a semismooth Newton method.
namespace sinew {
namespace {

using glm::mat2;

// A pitch and a yaw that are linear in L, with a coefficient in each SIMD lane. Lanes 0 to 2 are the tip's rows, lane 3
// is the constant term, and the contacts' rows follow.
template <int Fours>
using Lanes = std::array<Wide2, Fours>;

constexpr int constantLane = 3;

// A joint that starts at its limit is linearised about a swing at least this many times as large, so that it is
// outside.
constexpr float minLimitExcess = 1.01F;

// The linearised projection is good enough if it is off by no more than this fraction of the joint's step.
constexpr float projectionTolerance = 0.3F;

constexpr int laneOf(int row) {
    return row < tipRows ? row : row + 1;
}

Wide2 times(float scale, const Wide2& v) {
    return v * fourOf(scale);
}

Wide2 times(const mat2& symmetric, const Wide2& v) {
    return {v.x * symmetric[0][0] + v.y * symmetric[0][1], v.x * symmetric[0][1] + v.y * symmetric[1][1]};
}

template <int Fours>
class Sweep {
public:
    Sweep(const NeckProblem& neck, const ChainPose& bent, const ChainJacobian& jacobian, const Contacts& contacts,
          vec3 lastTipForce)
        : problem(neck), pose(bent), count(neck.chain.count), rows(tipRows + contacts.count) {
        for (int bone = 0; bone < count; ++bone) {
            const ChainJacobian::Block& block = jacobian.blocks[bone / 4];
            const int lane = bone % 4;
            Joint& joint = joints[bone];
            joint.columns = {Wide2{Four{block.byPitch.x[lane], block.byPitch.y[lane], block.byPitch.z[lane], 0},
                                   Four{block.byYaw.x[lane], block.byYaw.y[lane], block.byYaw.z[lane], 0}}};
            joint.unforced = block.unforced.lane(lane);
            joint.compliance = block.compliance[lane];
            joint.tension = block.tension[lane];
            const vec2 swing = pose.swings[bone];
            joint.limited = limitUse(swing, problem.limits[bone]) > activeLimitUse;
            if (joint.limited) {
                const vec2 freeSwing =
                    joint.unforced + joint.compliance * evaluate(joint.columns, {Four{lastTipForce.x, lastTipForce.y,
                                                                                      lastTipForce.z, 0}});
                joint.projection = projectToLimit(
                    swing * std::max(minLimitExcess, glm::dot(freeSwing, swing) / glm::dot(swing, swing)),
                    problem.limits[bone]);
            }
        }
        for (int four = 1; four < Fours; ++four)
            addContactRows(four, jacobian, contacts);
    }

    ConstraintForces run(const Constraints& constraints, PerBone<vec2>& swings) {
        for (int round = 1;; ++round) {
            ConstraintForces forces = solveForces(constraints, sweepToBase());
            forces.exact = sweepToTip(forces, constraints.thorough, swings);
            if (forces.exact || round == maxLimitRounds)
                return forces;
        }
    }

private:
    struct Joint {
        Lanes<Fours> columns;  // J_i': the moment here of a unit force on each row.
        Lanes<Fours> perForce; // p_i.
        mat2 carry;            // K: how much of the turn of the bone before passes on to this one.
        vec2 turn;             // a_i, in radians.
        vec2 unforced;         // These three are as in ChainJacobian::Block.
        float compliance;
        float tension;
        bool limited;               // Whether it is in the active set.
        LimitProjection projection; // Valid only while it is.
    };

    struct Sums {
        std::array<std::array<Four, Fours>, 4 * Fours - 1> schur;
        Lanes<Fours> absorbed; // The part of each moment that the bones beyond have taken.
    };

    static vec2 evaluate(const Lanes<Fours>& lanes, const std::array<Four, Fours>& forces) {
        Wide2 sum = lanes[0] * forces[0];
        for (int four = 1; four < Fours; ++four)
            sum = sum + lanes[four] * forces[four];
        return {sumOf(sum.x), sumOf(sum.y)};
    }

    void addContactRows(int four, const ChainJacobian& jacobian, const Contacts& contacts) {
        std::array<ChainJacobian::Row, 4> filled;
        for (int lane = 0; lane < 4; ++lane)
            if (const int index = 4 * (four - 1) + lane; index < contacts.count)
                jacobian.fillRow(problem.chain, pose, contacts.list[index], filled[lane]);
            else
                std::fill_n(filled[lane].begin(), problem.chain.padded / 4, Wide2{});
        for (int bone = 0; bone < count; ++bone) {
            const std::array swings{filled[0][bone / 4].lane(bone % 4), filled[1][bone / 4].lane(bone % 4),
                                    filled[2][bone / 4].lane(bone % 4), filled[3][bone / 4].lane(bone % 4)};
            joints[bone].columns[four] = Wide2::load(swings.data());
        }
    }

    // One joint's part of the sweep to the base. `Matrix` is a float where it is a multiple of the identity.
    template <class Matrix>
    static void absorb(const Matrix& compliance, const Matrix& beyond, vec2 offset, Joint& joint, Sums& sums) {
        Lanes<Fours> moments;
        for (int four = 0; four < Fours; ++four) {
            moments[four] = joint.columns[four] - sums.absorbed[four];
            joint.perForce[four] = times(compliance, moments[four]);
            if (four == 0)
                joint.perForce[0] = joint.perForce[0] + Wide2{Four{0, 0, 0, offset.x}, Four{0, 0, 0, offset.y}};
            sums.absorbed[four] = sums.absorbed[four] + times(beyond, joint.perForce[four]);
        }
        // The matrix is symmetric, so a row is summed only as far as its own lanes.
#pragma GCC unroll 16
        for (int row = 0; row < 4 * Fours - 1; ++row) {
            const vec2 moment = moments[laneOf(row) / 4].lane(laneOf(row) % 4);
            for (int four = 0; four <= laneOf(row) / 4; ++four)
                sums.schur[row][four] += joint.perForce[four].x * moment.x + joint.perForce[four].y * moment.y;
        }
    }

    ConstraintResponse sweepToBase() {
        Sums sums{};
        int bone = count - 1;
        float isotropic = 0; // The stiffness, until a joint is limited.
        for (; bone >= 0 && !joints[bone].limited; --bone) {
            Joint& joint = joints[bone];
            const float beyond = isotropic + joint.tension;
            const float carry = 1 / (1 + joint.compliance * beyond);
            joint.carry = mat2(carry);
            isotropic = carry * beyond;
            absorb(carry * joint.compliance, beyond, carry * (joint.unforced - pose.swings[bone]), joint, sums);
        }
        mat2 stiffness(isotropic); // Of the bones beyond, against being turned.
        for (; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            const LimitProjection& limit = joint.projection;
            const mat2 compliance = joint.limited ? limit.slope * joint.compliance : mat2(joint.compliance);
            const vec2 swing =
                joint.limited ? limit.swing + limit.slope * (joint.unforced - limit.outside) : joint.unforced;
            const mat2 beyond = stiffness + mat2(joint.tension);
            joint.carry = glm::inverse(mat2(1) + compliance * beyond);
            stiffness = beyond * joint.carry;
            absorb(joint.carry * compliance, beyond, joint.carry * (swing - pose.swings[bone]), joint, sums);
        }
        ConstraintResponse response;
        for (int row = 0; row < rows; ++row) {
            response.drift[row] = sums.schur[row][0][constantLane];
            for (int other = 0; other <= row; ++other)
                response.give[row][other] = response.give[other][row] =
                    sums.schur[row][laneOf(other) / 4][laneOf(other) % 4];
        }
        return response;
    }

    // Finds the new swings and the new active set. Returns whether that set is unchanged, and its projections held.
    bool sweepToTip(const ConstraintForces& forces, bool thorough, PerBone<vec2>& swings) {
        std::array<Four, Fours> lanes{Four{forces.force[0], forces.force[1], forces.force[2], 1}};
        for (int four = 1; four < Fours; ++four)
            lanes[four] = loadFour(&forces.force[4 * four - 1]);
        vec2 turn(0);
        for (int bone = 0; bone < count; ++bone) {
            Joint& joint = joints[bone];
            joint.turn = joint.carry * turn + evaluate(joint.perForce, lanes);
            swings[bone] = pose.swings[bone] + (joint.turn - turn);
            turn = joint.turn;
        }
        vec2 tensionMoment(0);
        bool unchanged = true;
        for (int bone = count - 1; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            tensionMoment += joint.tension * joint.turn;
            const vec2 predicted = swings[bone];
            if (joint.limited)
                swings[bone] = joint.unforced + joint.compliance * (evaluate(joint.columns, lanes) - tensionMoment);
            const bool limited = limitUse(swings[bone], problem.limits[bone]) > 1;
            unchanged = unchanged && limited == joint.limited;
            joint.limited = limited;
            if (limited) {
                joint.projection = projectToLimit(swings[bone], problem.limits[bone]);
                swings[bone] = joint.projection.swing;
                const float allowed = projectionTolerance * glm::distance(pose.swings[bone], swings[bone]) + 1e-5F;
                unchanged = unchanged && (!thorough || glm::distance(predicted, swings[bone]) <= allowed);
            }
        }
        return unchanged;
    }

    const NeckProblem& problem;
    const ChainPose& pose;
    int count;
    int rows;
    PerBone<Joint> joints;
};

} // namespace

ConstraintForces sweepChain(const NeckProblem& problem, const ChainPose& pose, const ChainJacobian& jacobian,
                            const Contacts& contacts, const Constraints& constraints, vec3 lastTipForce,
                            PerBone<vec2>& swings) {
    if (contacts.count == 0)
        return Sweep<1>(problem, pose, jacobian, contacts, lastTipForce).run(constraints, swings);
    if (contacts.count <= 4)
        return Sweep<2>(problem, pose, jacobian, contacts, lastTipForce).run(constraints, swings);
    return Sweep<1 + Contacts::capacity / 4>(problem, pose, jacobian, contacts, lastTipForce).run(constraints, swings);
}

} // namespace sinew
