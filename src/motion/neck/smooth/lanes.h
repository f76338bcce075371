#pragma once

#include "motion/neck/smooth/neck_step.h"

// Eight solves of one chain side by side, a target a lane. It is kept for programs that use it, and hands each lane in
// turn to the one solver. Sinew itself has no use for it.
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

    PerBone<LanesQuat> locals;
    PerBone<LanesQuat> turns;
    PerBone<Lanes3> directions;
    std::array<Lanes3, maxChainBones + 1> joints;
    Eight miss; // Metres from the tip to the target.
    Eight energy;
    Eight curl;         // The sum of the swings' angles.
    Eight largestSwing; // Squared.
    Eight stepSize;     // Of the last step.
};

// Works out the rest from the swings and the stretch.
void bendLanes(const NeckProblem& problem, LanePoses& poses);

// `stepTowardGoal` with the default settings, no contacts and no facing. `sweeps` is ignored.
void stepLanes(const NeckProblem& problem, LanePoses& poses, const LaneMask& active, bool sweeps);

} // namespace sinew
