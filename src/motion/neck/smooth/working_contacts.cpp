#include "motion/neck/smooth/working_contacts.h"

namespace sinew {
namespace {

// In chain lengths.
constexpr float likelyGap = 0.02F; // A contact that is nearer is solved for from the start.
constexpr float closingTolerance = 1e-5F;

} // namespace

WorkingContacts::WorkingContacts(const Chain& solved, std::span<const Contact> all, bool hasty)
    : chain(solved), near(all.first(std::min<size_t>(all.size(), NearContacts::capacity))) {
    Excesses excess;
    for (size_t index = 0; index < near.size(); ++index)
        excess[index] = (hasty ? 1 : likelyGap) * chain.length - near[index].gap;
    addWorst(excess);
}

bool WorkingContacts::addViolated(const ChainPose& pose, const ChainJacobian& jacobian, const PerBone<vec2>& swings,
                                  const ConstraintForces& forces) {
    if (std::ssize(near) == chosen.count)
        return false;
    // The joints before the one at an index move a point p by spin x p - shift, to first order.
    std::array<vec3, maxChainBones + 1> spins;
    std::array<vec3, maxChainBones + 1> shifts;
    spins[0] = shifts[0] = vec3(0);
    const int lastBone = std::ranges::max(near, {}, &Contact::lastBone).lastBone;
    for (int first = 0; first <= lastBone; first += 4) {
        const ChainJacobian::Block& block = jacobian.blocks[first / 4];
        const Wide2 change = Wide2::load(&swings[first]) - Wide2::load(&pose.swings[first]);
        const Wide3 spin = block.pitchAxis * change.x + block.yawAxis * change.y;
        const Wide3 shift = spin.cross(pose.joints.four(first));
        for (int lane = 0; lane < 4; ++lane) {
            spins[first + lane + 1] = spins[first + lane] + spin.lane(lane);
            shifts[first + lane + 1] = shifts[first + lane] + shift.lane(lane);
        }
    }
    Excesses excess;
    for (size_t index = 0; index < near.size(); ++index) {
        const Contact& contact = near[index];
        const vec3 move = glm::cross(spins[contact.lastBone + 1] - spins[contact.firstBone], contact.point) -
                          (shifts[contact.lastBone + 1] - shifts[contact.firstBone]) +
                          (contact.point - pose.joints[contact.firstBone]) * (forces.stretch / (1 + pose.stretch));
        excess[index] =
            (contactOffset - closingTolerance) * chain.length - contact.gap - glm::dot(move, contact.normal);
    }

    const bool full = chosen.count == Contacts::capacity; // Those that bear nothing then make room.
    int kept = 0;
    for (int row = 0; row < chosen.count; ++row) {
        excess[indices[row]] = 0;
        if (!full || forces.force[tipRows + row] > 0) {
            indices[kept] = indices[row];
            chosen.list[kept++] = chosen.list[row];
        }
    }
    chosen.count = kept;
    return addWorst(excess);
}

// Of a run of neighbouring bones only the worst is taken, since stopping it mostly stops the rest.
bool WorkingContacts::addWorst(const Excesses& excess) {
    const auto yieldsTo = [&](int index, int other) {
        return other >= 0 && other < std::ssize(near) && std::abs(near[other].lastBone - near[index].lastBone) == 1 &&
               (other < index ? excess[other] >= excess[index] : excess[other] > excess[index]);
    };
    const int before = chosen.count;
    for (int index = 0; index < std::ssize(near); ++index) {
        if (!(excess[index] > 0) || yieldsTo(index, index - 1) || yieldsTo(index, index + 1))
            continue;
        int row = chosen.count;
        if (row == Contacts::capacity) {
            const auto mildest = std::ranges::min_element(indices.begin() + before, indices.end(), {},
                                                          [&](int at) { return excess[at]; });
            if (mildest == indices.end() || excess[*mildest] >= excess[index])
                continue;
            row = static_cast<int>(mildest - indices.begin());
        }
        indices[row] = index;
        chosen.list[row] = near[index];
        chosen.count = std::max(chosen.count, row + 1);
    }
    return chosen.count > before;
}

} // namespace sinew
