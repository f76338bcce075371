#include "motion/chain.h"

#include <cassert>

namespace sinew {

Chain::Chain(std::span<const vec3> joints)
    : count(static_cast<int>(joints.size()) - 1), stretchable(count), base(joints.front()) {
    assert(count >= 1 && count <= maxChainBones);
    // Each bone's axes are the last one's, carried along, so that they never flip where the chain stands upright.
    vec3 pitchAxis = -leftAxis;
    for (int bone = 0; bone < count; ++bone) {
        bones[bone] = joints[bone + 1] - joints[bone];
        length += glm::length(bones[bone]);
        const vec3 along = directionOr(bones[bone], forwardAxis);
        pitchAxis = directionOr(across(pitchAxis, along), anyPerpendicular(along));
        pitchAxes[bone] = pitchAxis;
        yawAxes[bone] = glm::cross(pitchAxis, along);
    }
}

void bend(const Chain& chain, ChainPose& pose) {
    quat turn = noRotation;
    pose.joints[0] = chain.base;
    for (int bone = 0; bone < chain.count; ++bone) {
        turn = turn * fromRotationVector(chain.rotationVector(bone, pose.swings[bone]));
        pose.turns[bone] = turn;
        const float scale = bone < chain.stretchable ? 1 + pose.stretch : 1;
        pose.joints[bone + 1] = pose.joints[bone] + turn * chain.bones[bone] * scale;
    }
}

} // namespace sinew
