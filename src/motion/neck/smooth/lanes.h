#pragma once

#include "motion/neck/smooth/neck_step.h"

// Eight solves of one chain side by side, a target a lane. Every sum is made in the order of the single path, so each
// lane gets that path's bits; a test holds the two together. On x86-64 these functions need AVX2.
namespace sinew {

constexpr int laneCount = 8;

using Eight = float __attribute__((vector_size(4 * laneCount)));
using LaneMask = int __attribute__((vector_size(4 * laneCount)));
using Lanes2 = Wide2Of<Eight>;
using Lanes3 = Wide3Of<Eight>;
using LanesQuat = WideQuatOf<Eight>;

struct alignas(sizeof(Eight)) LanePoses {
    Lanes3 target;
    Lanes3 outward; // Unit, from the base to the target.
    Lanes3 pull;    // The force on the tip.
    Eight stretch;
    PerBone<Lanes2> swings;

    // Two more than needed, or the same bone of each would fall in the same set of the cache.
    std::array<LanesQuat, maxChainBones + 2> locals;
    std::array<LanesQuat, maxChainBones + 2> turns;
    PerBone<Lanes3> directions;
    std::array<Lanes3, maxChainBones + 1> joints;
    Eight miss; // Metres from the tip to the target.
    Eight energy;
    Eight curl;         // The sum of the swings' angles.
    Eight largestSwing; // Squared. Past 1, the rest of that lane's pose is not exact.
    Eight stepSize;     // Of the last step. If it is not finite, the lane's swings, stretch and pull were left alone.
};

// Works out the rest from the swings and the stretch.
void bendLanes(const NeckProblem& problem, LanePoses& poses);

// `stepTowardGoal` with the default settings, for a neck with round limits that touches nothing and has no facing.
// Without `sweeps`, a lane that is under tension or meets a limit is left alone.
void stepLanes(const NeckProblem& problem, LanePoses& poses, const LaneMask& active, bool sweeps);

} // namespace sinew
