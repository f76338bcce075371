#include "motion/neck/smooth/neck_uncoupled.h"

// Solves equation (2) of neck_step.cpp when H is its diagonal and the facing's term alone. That term is w |sum dq|^2 /
// 2, which has rank two. With the compliances c_i, o_i = unforced_i - q_i and m = w / (1 + w sum c), the Woodbury
// identity gives
//
//     dq_i = o_i + c_i (J_i' L - m (sum o + U' L)),    where U = sum c_j J_j
//
// and so J H^-1 J' is the sum of c_i J_i J_i', less m U U'. All the sums are made four joints at a time.
namespace sinew {

std::optional<ConstraintForces> solveUncoupled(const NeckProblem& problem, const ChainPose& pose,
                                               const ChainJacobian& jacobian, const Contacts& contacts,
                                               const Constraints& constraints, PerBone<vec2>& swings) {
    const int blocks = problem.chain.padded / 4;
    std::array<ChainJacobian::Row, Contacts::capacity> contactRows;
    ChainJacobian::Row offsets;
    Wide3 drift{};
    Wide3 diagonal{};
    Wide3 offDiagonal{}; // xy, yz and zx.
    Wide3 byAllPitch{};  // U, for the tip.
    Wide3 byAllYaw{};
    Wide2 offsetSums{};
    Four compliances{};
    for (int index = 0; index < blocks; ++index) {
        const ChainJacobian::Block& block = jacobian.blocks[index];
        const Wide2 offset = offsets[index] = block.unforced - Wide2::load(&pose.swings[4 * index]);
        drift = drift + block.byPitch * offset.x + block.byYaw * offset.y;
        for (const auto& [column, sum] : {std::pair(&block.byPitch, &byAllPitch), {&block.byYaw, &byAllYaw}}) {
            const Wide3 scaled = *column * block.compliance;
            diagonal = diagonal + Wide3{scaled.x * column->x, scaled.y * column->y, scaled.z * column->z};
            offDiagonal = offDiagonal + Wide3{scaled.x * column->y, scaled.y * column->z, scaled.z * column->x};
            *sum = *sum + scaled;
        }
        offsetSums = offsetSums + offset;
        compliances += block.compliance;
    }
    ConstraintResponse response;
    std::array<vec2, maxConstraintRows> byAll;
    for (int row = 0; row < tipRows; ++row) {
        response.drift[row] = drift.sum()[row];
        response.give[row][row] = diagonal.sum()[row];
        response.give[row][(row + 1) % 3] = response.give[(row + 1) % 3][row] = offDiagonal.sum()[row];
        byAll[row] = {byAllPitch.sum()[row], byAllYaw.sum()[row]};
    }

    for (int contact = 0; contact < contacts.count; ++contact) {
        const int row = tipRows + contact;
        jacobian.fillRow(problem.chain, pose, contacts.list[contact], contactRows[contact]);
        ChainJacobian::Row scaled;
        Wide3 withTip{};
        Wide2 all{};
        Four moved{};
        for (int index = 0; index < blocks; ++index) {
            const ChainJacobian::Block& block = jacobian.blocks[index];
            scaled[index] = contactRows[contact][index] * block.compliance;
            withTip = withTip + block.byPitch * scaled[index].x + block.byYaw * scaled[index].y;
            all = all + scaled[index];
            moved += contactRows[contact][index].dot(offsets[index]);
        }
        response.drift[row] = sumOf(moved);
        byAll[row] = all.sum();
        for (int other = 0; other < tipRows; ++other)
            response.give[row][other] = response.give[other][row] = withTip.sum()[other];
        for (int other = 0; other <= contact; ++other) {
            Four sum{};
            for (int index = 0; index < blocks; ++index)
                sum += scaled[index].dot(contactRows[other][index]);
            response.give[row][tipRows + other] = response.give[tipRows + other][row] = sumOf(sum);
        }
    }

    const float held = jacobian.facingWeight / (1 + jacobian.facingWeight * sumOf(compliances)); // m.
    vec2 headTurn = offsetSums.sum();
    for (int row = 0; held > 0 && row < constraints.rows; ++row) {
        response.drift[row] -= held * glm::dot(byAll[row], headTurn);
        for (int other = 0; other < constraints.rows; ++other)
            response.give[row][other] -= held * glm::dot(byAll[row], byAll[other]);
    }
    const ConstraintForces forces = solveForces(constraints, response);
    for (int row = 0; row < constraints.rows; ++row)
        headTurn += byAll[row] * forces.force[row];

    const Wide3 tipForce = Wide3::of(forces.pull());
    Four maxUse = fourOf(0);
    for (int index = 0; index < blocks; ++index) {
        const ChainJacobian::Block& block = jacobian.blocks[index];
        Wide2 moment{block.byPitch.dot(tipForce) - held * headTurn.x, block.byYaw.dot(tipForce) - held * headTurn.y};
        for (int contact = 0; contact < contacts.count; ++contact)
            moment = moment + contactRows[contact][index] * fourOf(forces.force[tipRows + contact]);
        const Wide2 swing = block.unforced + moment * block.compliance;
        swing.store(&swings[4 * index]);
        maxUse = larger(maxUse, problem.limitUse(4 * index, swing));
    }
    return largestOf(maxUse) <= 1 ? std::optional(forces) : std::nullopt;
}

} // namespace sinew
