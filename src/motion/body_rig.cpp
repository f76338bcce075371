#include "motion/body_rig.h"

#include "motion/input_error.h"

namespace sinew {

BodyRig makeBodyRig(const Skeleton& skeleton, const BodyJoints& joints) {
    BodyRig rig;
    rig.rest = restPose(skeleton);
    for (const int joint : skeleton.path(joints.hips, joints.head)) {
        const bool carriesArms = skeleton.isAncestor(joint, joints.arms[leftSide][0]) &&
                                 skeleton.isAncestor(joint, joints.arms[rightSide][0]);
        (carriesArms ? rig.spine : rig.neck).push_back(joint);
    }
    if (rig.spine.empty() || rig.neck.empty())
        throw InputError("the arms must branch from the spine, between the hips and the head");
    rig.chest = Facing(rig.rest, rig.spine.back());
    rig.head = Facing(rig.rest, joints.head);

    for (const int side : {leftSide, rightSide}) {
        const auto& arm = joints.arms[side];
        const auto& leg = joints.legs[side];
        if (!skeleton.isAncestor(joints.hips, leg[0]))
            throw InputError("leg joint \"" + skeleton.joints[leg[0]].name + "\" must hang from the hips");
        rig.arms[side] = makeLimbRig(skeleton, arm[0], arm[1], arm[2], -forwardAxis);
        rig.legs[side] = makeLimbRig(skeleton, leg[0], leg[1], leg[2], forwardAxis);
        rig.hands[side] = gripFacing(skeleton, rig.rest, arm[2]);
        rig.feet[side] = Facing(rig.rest, leg[2]);
        if (const int above = skeleton.joints[arm[0]].parent; above != rig.spine.back())
            rig.clavicles[side] = above;
    }
    return rig;
}

} // namespace sinew
