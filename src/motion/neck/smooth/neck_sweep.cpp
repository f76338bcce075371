#include "motion/neck/smooth/neck_sweep.h"

#include "motion/neck/swing_limit.h"

// A taut rod resists each bone's turning, like a stretched string; without that term the steps overshoot and the neck
// shakes. It couples all the joints, but only through each bone's summed turn, so one sweep from tip to base eliminates
// it and one sweep back recovers the swings. The pair is repeated until it has found which joints are at their limits.
namespace sinew {
namespace {

using glm::mat2;

// A pitch and a yaw for each lane. Lanes 0 to 2 are the tip's rows, lane 3 is what happens under no force, and the
// contacts' rows follow.
template <int Fours>
using Lanes = std::array<Wide2, Fours>;

constexpr int unforcedLane = 3;

int laneOf(int row) {
    return row < tipRows ? row : row + 1;
}

Wide2 times(const mat2& symmetric, const Wide2& v) {
    return {v.x * symmetric[0][0] + v.y * symmetric[0][1], v.x * symmetric[0][1] + v.y * symmetric[1][1]};
}

template <int Fours>
class Sweep {
public:
    Sweep(const NeckProblem& neck, const ChainPose& bent, const Levers& levers, const Contacts& contacts, vec3 lastPull)
        : problem(neck), pose(bent), count(neck.chain.count), rows(tipRows + contacts.count) {
        for (int bone = 0; bone < count; ++bone) {
            const Levers::Block& block = levers.blocks[bone / 4];
            const int lane = bone % 4;
            Joint& joint = joints[bone];
            joint.levers = {Wide2{Four{block.byPitch.x[lane], block.byPitch.y[lane], block.byPitch.z[lane], 0},
                                  Four{block.byYaw.x[lane], block.byYaw.y[lane], block.byYaw.z[lane], 0}}};
            if constexpr (Fours > 1)
                addContactLevers(bone, block.pitchAxis.lane(lane), block.yawAxis.lane(lane), contacts);
            joint.unforced = block.unforced.lane(lane);
            joint.compliance = block.compliance[lane];
            joint.tension = block.tension[lane];
            const vec2 swing = pose.swings[bone];
            joint.limited = limitUse(swing, problem.limits[bone]) > atLimit;
            if (joint.limited) {
                const vec2 last = joint.unforced +
                                  joint.compliance * under(joint.levers, {Four{lastPull.x, lastPull.y, lastPull.z, 0}});
                joint.held = limitSwing(swing * std::max(1.01F, glm::dot(last, swing) / glm::dot(swing, swing)),
                                        problem.limits[bone]);
            }
        }
    }

    Forces run(const Wishes& wishes, PerBone<vec2>& swings) {
        for (int round = 1;; ++round) {
            const Forces forces = solveForces(wishes, toBase());
            if (toTip(forces, swings) || round == mostLimitRounds)
                return forces;
        }
    }

private:
    struct Joint {
        Lanes<Fours> levers;   // The moment here of a unit force on each row.
        Lanes<Fours> perForce; // With `carry` times the turn of the bone before, this gives the bone's turn.
        mat2 carry;
        vec2 turn;
        vec2 unforced;
        float compliance;
        float tension;
        bool limited;
        LimitedSwing held;
    };

    static vec2 under(const Lanes<Fours>& lanes, const std::array<Four, Fours>& forces) {
        Wide2 sum = lanes[0] * forces[0];
        for (int four = 1; four < Fours; ++four)
            sum = sum + lanes[four] * forces[four];
        return {sumOf(sum.x), sumOf(sum.y)};
    }

    void addContactLevers(int bone, vec3 pitchAxis, vec3 yawAxis, const Contacts& contacts) {
        for (int index = 0; index < contacts.count; ++index) {
            const Contact& contact = contacts.list[index];
            if (bone < contact.firstBone || bone > contact.lastBone)
                continue;
            const vec3 moment = glm::cross(contact.point - pose.joints[bone], contact.normal) / problem.chain.length;
            joints[bone].levers[1 + index / 4].x[index % 4] = glm::dot(pitchAxis, moment);
            joints[bone].levers[1 + index / 4].y[index % 4] = glm::dot(yawAxis, moment);
        }
    }

    Response toBase() {
        std::array<std::array<Four, Fours>, 4 * Fours> give{};
        Lanes<Fours> absorbed{}; // The part of each moment that the bones beyond have taken.
        mat2 resistance(0);      // Theirs, to being turned.
        bool even = true;        // Until a joint is limited, these matrices are plain numbers.
        for (int bone = count - 1; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            mat2 compliance(joint.compliance);
            vec2 offset = joint.unforced - pose.swings[bone];
            resistance += mat2(joint.tension);
            const mat2 beyond = resistance;
            if (joint.limited) {
                compliance = joint.held.slope * joint.compliance;
                offset =
                    joint.held.swing + joint.held.slope * (joint.unforced - joint.held.outside) - pose.swings[bone];
                even = false;
            }
            if (even) {
                const float carry = 1 / (1 + joint.compliance * resistance[0][0]);
                joint.carry = mat2(carry);
                compliance = mat2(carry * joint.compliance);
                resistance = mat2(carry * resistance[0][0]);
            } else {
                joint.carry = glm::inverse(mat2(1) + compliance * resistance);
                compliance = joint.carry * compliance;
                resistance = resistance * joint.carry;
            }
            offset = joint.carry * offset;

            Lanes<Fours> moments;
            for (int four = 0; four < Fours; ++four) {
                moments[four] = joint.levers[four] - absorbed[four];
                joint.perForce[four] = times(compliance, moments[four]);
                if (four == 0)
                    joint.perForce[0] = joint.perForce[0] + Wide2{Four{0, 0, 0, offset.x}, Four{0, 0, 0, offset.y}};
                absorbed[four] = absorbed[four] + times(beyond, joint.perForce[four]);
            }
            for (int row = 0; row < (Fours > 1 ? rows : tipRows); ++row) {
                const vec2 moment = moments[laneOf(row) / 4].lane(laneOf(row) % 4);
                for (int four = 0; four < Fours; ++four)
                    give[row][four] += joint.perForce[four].x * moment.x + joint.perForce[four].y * moment.y;
            }
        }
        Response response;
        for (int row = 0; row < rows; ++row) {
            response.drift[row] = give[row][0][unforcedLane];
            for (int other = 0; other < rows; ++other)
                response.give[row][other] = give[row][laneOf(other) / 4][laneOf(other) % 4];
        }
        return response;
    }

    // Returns whether the joints taken to be at their limits were the right ones.
    bool toTip(const Forces& forces, PerBone<vec2>& swings) {
        std::array<Four, Fours> lanes{Four{forces.force[0], forces.force[1], forces.force[2], 1}};
        for (int four = 1; four < Fours; ++four)
            lanes[four] = loadFour(&forces.force[4 * four - 1]);
        vec2 turn(0);
        for (int bone = 0; bone < count; ++bone) {
            Joint& joint = joints[bone];
            joint.turn = joint.carry * turn + under(joint.perForce, lanes);
            swings[bone] = pose.swings[bone] + (joint.turn - turn);
            turn = joint.turn;
        }
        vec2 resisted(0);
        bool settled = true;
        for (int bone = count - 1; bone >= 0; --bone) {
            Joint& joint = joints[bone];
            resisted += joint.tension * joint.turn;
            if (joint.limited)
                swings[bone] = joint.unforced + joint.compliance * (under(joint.levers, lanes) - resisted);
            const bool limited = limitUse(swings[bone], problem.limits[bone]) > 1;
            settled = settled && limited == joint.limited;
            joint.limited = limited;
            if (limited) {
                joint.held = limitSwing(swings[bone], problem.limits[bone]);
                swings[bone] = joint.held.swing;
            }
        }
        return settled;
    }

    const NeckProblem& problem;
    const ChainPose& pose;
    int count;
    int rows;
    PerBone<Joint> joints;
};

} // namespace

Forces sweepChain(const NeckProblem& problem, const ChainPose& pose, const Levers& levers, const Contacts& contacts,
                  const Wishes& wishes, vec3 lastPull, PerBone<vec2>& swings) {
    if (contacts.count == 0)
        return Sweep<1>(problem, pose, levers, contacts, lastPull).run(wishes, swings);
    return Sweep<1 + Contacts::capacity / 4>(problem, pose, levers, contacts, lastPull).run(wishes, swings);
}

} // namespace sinew
