#include "scene/posed_frame.h"

namespace sinew {

int jointOfEffector(const ActorDef& def, int effector) {
    const int part = def.effectors[effector].part;
    switch (def.effectors[effector].kind) {
    case Effector::Kind::Hand:
    case Effector::Kind::Foot:
        return def.limbs[part].limb.end;
    case Effector::Kind::Tip:
        return def.chains[part].rig.head.joint;
    case Effector::Kind::Gaze:
        return def.looks[part].neck.back();
    case Effector::Kind::Head:
        return def.trunks[part].head;
    case Effector::Kind::Chest:
        return def.trunks[part].chest.joint;
    default:
        return def.trunks[part].spine.front();
    }
}

vec3 effectorPoint(const ActorDef& def, int effector, const Pose& pose, float gazeDistance) {
    if (const ChainPart* chain = def.chainOf(effector))
        return chain->rig.bitePoint(pose);
    const int joint = jointOfEffector(def, effector);
    const bool isGaze = def.effectors[effector].kind == Effector::Kind::Gaze;
    return pose.position(joint) + (isGaze ? gazeDistance * Facing(def.rest, joint).forward(pose) : vec3(0));
}

PosedFrame::PosedFrame(const Scene& shownScene, const Frame& shownFrame) : scene(shownScene), frame(shownFrame) {
    for (const ActorFrame& actor : frame.actors)
        poses.push_back(poseOf(scene.actors[actor.source], actor));
}

Transform PosedFrame::place(const Anchor& anchor) const {
    Transform base = anchor.slot >= 0 ? frame.props[anchor.slot] : Transform();
    if (anchor.actor >= 0) {
        const Transform& root = frame.actors[anchor.actor].root;
        const Pose& pose = poses[anchor.actor];
        base = {root.point(pose.position(anchor.joint.joint)), root.rotation * anchor.joint.rotation(pose)};
    }
    return {base.translation + base.rotation * anchor.offset.translation, base.rotation * anchor.offset.rotation};
}

vec3 PosedFrame::effector(int actor, int index) const {
    constexpr float gazeShare = 0.45F; // Of its range.
    const Actor& def = scene.actors[frame.actors[actor].source];
    return frame.actors[actor].root.point(
        effectorPoint(def, index, poses[actor], gazeShare * def.effectors[index].range));
}

std::vector<Capsule> PosedFrame::flesh(int actor) const {
    std::vector<Capsule> capsules;
    for (const FleshCapsule& each : scene.actors[frame.actors[actor].source].flesh)
        capsules.push_back(placedCollider(each.collider, poses[actor], frame.actors[actor].root));
    return capsules;
}

bool PosedFrame::shows(const Prop& prop) const {
    return prop.isIn(frame.selected.stance) && (prop.anchor.slot < 0 || frame.props[prop.anchor.slot].scale.x > 0);
}

} // namespace sinew
