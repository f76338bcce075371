#include "scene/anchor.h"

#include "scene/world.h"

namespace sinew {
namespace {

Transform carried(const Transform& outer, const Transform& inner) {
    return {outer.translation + outer.rotation * inner.translation, outer.rotation * inner.rotation};
}

} // namespace

Anchor Anchor::moved(const Transform& by) const {
    return {actor, joint, slot, carried(offset, by)};
}

Anchor jointAnchor(const ActorDef& def, int actor, int joint) {
    for (const LimbPart& part : def.limbs)
        if (part.limb.end == joint)
            return {actor, part.end};
    return {actor, Facing(def.rest, joint)};
}

Transform placeOf(const Anchor& anchor, const World& world) {
    if (anchor.slot >= 0)
        return carried(world.frame.props[anchor.slot], anchor.offset);
    if (anchor.actor < 0)
        return anchor.offset;
    const Pose& pose = world.actors[anchor.actor].state.pose;
    const Transform joint{pose.position(anchor.joint.joint), anchor.joint.rotation(pose)};
    return carried(carried(world.frame.actors[anchor.actor].root, joint), anchor.offset);
}

} // namespace sinew
