#include "motion/neck.h"

#include "motion/input_error.h"

namespace sinew {
namespace {

// The twist about its own bone that levels the head. It fades as the head nears the vertical, where level means
// nothing, so passing overhead causes no flip.
float levellingTwist(quat head) {
    return std::atan2(-(head * leftAxis).y, std::max((head * upAxis).y, 0.4F));
}

// Twisting a bone about itself moves no joint, so the twist is spread along the neck after the solve.
void applyChain(const Skeleton& skeleton, const NeckRig& rig, const Chain& chain, const ChainPose& bent, float twist,
                Pose& pose) {
    quat below = noRotation;
    for (int bone = 0; bone < chain.count; ++bone) {
        const float share = static_cast<float>(bone + 1) / static_cast<float>(chain.count);
        const quat turned =
            bent.turns[bone] * glm::angleAxis(twist * share, directionOr(chain.bones[bone], forwardAxis));
        turnLocal(skeleton, pose, rig.joints[bone], glm::conjugate(below) * turned);
        if (bone < chain.stretchable)
            pose.local[rig.joints[bone + 1]].translation *= 1 + bent.stretch;
        below = turned;
    }
}

} // namespace

NeckRig makeNeckRig(const Skeleton& skeleton, int base, int head, int mouth, int jaw) {
    const Pose rest = restPose(skeleton);
    NeckRig rig{skeleton.path(base, head), Facing(rest, head), jaw};
    if (mouth != noJoint) {
        const std::vector<int> skull = skeleton.path(head, mouth);
        rig.joints.insert(rig.joints.end(), skull.begin() + 1, skull.end());
    }
    const size_t bones = rig.joints.size() - 1;
    if (bones < 2 || bones > maxChainBones)
        throw InputError("a neck needs 2 to " + std::to_string(maxChainBones) + " bones, and the one from \"" +
                         skeleton.joints[base].name + "\" has " + std::to_string(bones));
    for (size_t bone = 0; bone < bones; ++bone) {
        const float length = glm::distance(rest.position(rig.joints[bone]), rest.position(rig.joints[bone + 1]));
        if (!(length > 1e-6F))
            throw InputError("the bone from \"" + skeleton.joints[rig.joints[bone]].name + "\" has no length");
        rig.length += length;
    }
    return rig;
}

Chain chainOf(const NeckRig& rig, const Pose& pose) {
    std::array<vec3, maxChainBones + 1> positions;
    std::ranges::transform(rig.joints, positions.begin(), [&](int joint) { return pose.position(joint); });
    Chain chain(std::span(positions.data(), rig.joints.size()));
    chain.stretchable = static_cast<int>(std::ranges::find(rig.joints, rig.head.joint) - rig.joints.begin());
    return chain;
}

void archNeck(const Skeleton& skeleton, const NeckRig& rig, std::span<const float> degrees, Pose& pose) {
    if (degrees.empty())
        return;
    const size_t bones = rig.joints.size() - 1;
    for (size_t bone = 0; bone < bones; ++bone) {
        const float pitch = sampleEvenly(degrees, static_cast<float>(bone) / static_cast<float>(bones - 1));
        turnLocal(skeleton, pose, rig.joints[bone], glm::angleAxis(glm::radians(pitch), -leftAxis));
    }
    refresh(skeleton, pose, rig.joints.front());
}

float solveNeck(const Skeleton& skeleton, const NeckRig& rig, const NeckParams& params, const ClassicParams& classic,
                const NeckInput& input, float dt, NeckState& state, Pose& pose) {
    const Chain chain = chainOf(rig, pose);
    ChainPose bent;
    stepClassic(chain, classic, {glm::radians(params.limit), params.maxStretch}, input.target, dt, state.classic, bent);

    const quat head = rig.head.rotation(pose);
    if (rig.jaw != noJoint)
        turnLocal(skeleton, pose, rig.jaw, glm::angleAxis(input.jawOpen, head * leftAxis));
    applyChain(skeleton, rig, chain, bent, params.upright * levellingTwist(bent.turns[chain.count - 1] * head), pose);
    refresh(skeleton, pose, rig.joints.front());
    return bent.stretch;
}

} // namespace sinew
