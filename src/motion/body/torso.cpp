#include "motion/body/torso.h"

namespace sinew {

TorsoPlan::TorsoPlan(const BodyRig& bodyRig, const BodyParams& bodyParams, const BodyStance& bodyStance, vec3 target,
                     const Pose& basePose)
    : rig(bodyRig), params(bodyParams), stance(bodyStance), base(basePose), goal{target, 1, rig.head.joint} {
    if (const int side = static_cast<int>(stance.lead); stance.lead != Lead::Head)
        goal = {target, 1, rig.arms[side].upper, rig.arms[side].length, outward(side).x};
    for (const int side : {leftSide, rightSide})
        if (const LimbRig& leg = rig.legs[side]; leg.exists())
            supports[supportCount++] = {leg.upper, leg.length, footPosition(side)};
}

Torso TorsoPlan::solve(vec3 lag) const {
    TrunkGoal ownGoal = goal;
    return solverFor(ownGoal).solve(lag);
}

void TorsoPlan::apply(const Skeleton& skeleton, const Torso& torso, Pose& pose) const {
    TrunkGoal ownGoal = goal;
    solverFor(ownGoal).apply(skeleton, torso, pose);
}

vec3 TorsoPlan::footPosition(int side) const {
    return base.position(rig.legs[side].end) + stance.feet[side].offset;
}

TrunkSolver TorsoPlan::solverFor(TrunkGoal& ownGoal) const {
    const Posture posture{stance.hipOffset, stance.lean, stance.hipFreedom};
    return {
        {rig.spine, rig.rest, rig.legLength, posture, {&ownGoal, 1}, {supports.data(), supportCount}}, params, base};
}

} // namespace sinew
