#include "motion/body/body_rig.h"

#include "motion/core/input_error.h"

namespace sinew {

namespace {

// The highest joint over the hips that carries the arms and the head; with no arms, the one two below the head.
int chestOf(const Skeleton& skeleton, const BodyJoints& joints) {
    std::vector<int> carried;
    for (const int joint : {joints.head, joints.arms[leftSide][0], joints.arms[rightSide][0]})
        if (joint != noJoint)
            carried.push_back(skeleton.path(joints.hips, joint).back());
    if (carried.empty())
        throw InputError("a body needs a head or an arm");
    const std::vector<int> path = skeleton.path(joints.hips, carried.front());
    if (carried.size() == 1 && path.size() > 2)
        return path[path.size() - 3];
    int chest = joints.hips;
    for (const int joint : path)
        if (std::ranges::all_of(carried, [&](int below) { return skeleton.isAncestor(joint, below); }))
            chest = joint;
    return chest;
}

} // namespace

BodyRig makeBodyRig(const Skeleton& skeleton, const BodyJoints& joints) {
    skeleton.require(joints.hips, "the hips");
    for (const int joint : {joints.head, joints.arms[leftSide][0], joints.arms[rightSide][0]})
        if (joint != noJoint)
            skeleton.require(joint, joint == joints.head ? "the head" : "an upper arm");
    BodyRig rig;
    rig.rest = restPose(skeleton);
    const int chest = chestOf(skeleton, joints);
    rig.spine = chest == joints.hips ? std::vector{chest} : skeleton.path(joints.hips, chest);
    if (joints.head != noJoint) {
        rig.neck = skeleton.path(chest, joints.head);
        rig.neck.erase(rig.neck.begin());
    }
    rig.chest = Facing(rig.rest, chest);
    rig.head = Facing(rig.rest, rig.neck.empty() ? chest : joints.head);
    const float trunk = glm::distance(rig.rest.position(joints.hips), rig.rest.position(rig.head.joint));
    rig.armLength = std::max(trunk, minTrunkLength);
    rig.legLength = legToTrunk * rig.armLength;

    for (const int side : {rightSide, leftSide}) {
        if (const LimbJoints& arm = joints.arms[side]; arm != noLimb) {
            rig.arms[side] = makeLimbRig(skeleton, arm[0], arm[1], arm[2], -forwardAxis);
            rig.hands[side] = gripFacing(skeleton, rig.rest, arm[2]);
            rig.armLength = rig.arms[side].length;
            if (const int above = skeleton.joints[arm[0]].parent; above != chest)
                rig.clavicles[side] = above;
        }
        if (const LimbJoints& leg = joints.legs[side]; leg != noLimb) {
            skeleton.require(leg[0], "a thigh");
            if (!skeleton.isAncestor(joints.hips, leg[0]))
                throw InputError("leg joint \"" + skeleton.joints[leg[0]].name + "\" must hang from the hips");
            rig.legs[side] = makeLimbRig(skeleton, leg[0], leg[1], leg[2], forwardAxis);
            rig.feet[side] = Facing(rig.rest, leg[2]);
            rig.legLength = rig.legs[side].length;
        }
    }
    return rig;
}

} // namespace sinew
