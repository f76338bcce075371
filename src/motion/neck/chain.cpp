#include "motion/neck/chain.h"

#include <cassert>

namespace sinew {
namespace {

void swingJoints(const Chain& chain, ChainPose& pose) {
    Four largest = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide2 swing = Wide2::load(&pose.swings[first]);
        const Wide3 vector = chain.pitchAxes.four(first) * swing.x + chain.yawAxes.four(first) * swing.y;
        pose.locals.setFour(first, smallRotation(vector, swing.squared()));
        largest = larger(largest, swing.squared());
    }
    if (largestOf(largest) > 1) // Beyond a radian the series is not accurate.
        for (int bone = 0; bone < chain.count; ++bone)
            pose.locals.set(bone, fromRotationVector(chain.rotationVector(bone, pose.swings[bone])));
}

} // namespace

Chain::Chain(std::span<const vec3> joints)
    : count(static_cast<int>(joints.size()) - 1), padded((count + 3) / 4 * 4), stretchable(count), base(joints.front()),
      chord(joints.back() - base) {
    assert(count >= 1 && count <= maxChainBones);
    // The axes are parallel-transported from bone to bone, so that they never flip where the chain stands upright.
    vec3 pitchAxis = -leftAxis;
    for (int bone = 0; bone < count; ++bone) {
        lengths[bone] = glm::distance(joints[bone + 1], joints[bone]);
        longestBone = std::max(longestBone, lengths[bone]);
        distances[bone + 1] = length += lengths[bone];
        const vec3 along =
            lengths[bone] > 1e-9F ? (joints[bone + 1] - joints[bone]) * (1 / lengths[bone]) : forwardAxis;
        pitchAxis = across(pitchAxis, along);
        pitchAxis = glm::dot(pitchAxis, pitchAxis) > 1e-6F ? glm::normalize(pitchAxis) : anyPerpendicular(along);
        directions.set(bone, along);
        pitchAxes.set(bone, pitchAxis);
        yawAxes.set(bone, glm::cross(pitchAxis, along));
        // The angle between two unit vectors is at most pi / 2 times their distance.
        restCurl += bone > 0 ? pi / 2 * glm::distance(along, directions[bone - 1]) : 0;
    }
}

void bend(const Chain& chain, ChainPose& pose) {
    swingJoints(chain, pose);
    quat turn = noRotation;
    for (int bone = 0; bone < chain.padded; ++bone) {
        const quat by = pose.locals[bone];
        // turn * by, with the sums paired to shorten the chain of dependent instructions.
        turn = {(turn.w * by.w - turn.x * by.x) - (turn.y * by.y + turn.z * by.z),
                (turn.w * by.x + turn.x * by.w) + (turn.y * by.z - turn.z * by.y),
                (turn.w * by.y + turn.y * by.w) + (turn.z * by.x - turn.x * by.z),
                (turn.w * by.z + turn.z * by.w) + (turn.x * by.y - turn.y * by.x)};
        pose.turns.set(bone, turn);
    }
    for (int first = 0; first < chain.padded; first += 4)
        pose.directions.setFour(first, pose.turns.four(first).rotate(chain.directions.four(first)));
    vec3 joint = chain.base;
    pose.joints.set(0, joint);
    for (int bone = 0; bone < chain.padded; ++bone) {
        joint += pose.directions[bone] * (chain.lengths[bone] * (bone < chain.stretchable ? 1 + pose.stretch : 1));
        pose.joints.set(bone + 1, joint);
    }
}

float largestDistance(const Chain& chain, const ChainPose& one, const ChainPose& other) {
    Four largest = fourOf(0);
    for (int first = 0; first < chain.padded; first += 4) {
        const Wide3 apart = one.joints.four(first + 1) - other.joints.four(first + 1);
        largest = larger(largest, apart.dot(apart));
    }
    return std::sqrt(largestOf(largest));
}

float keepWithin(const Chain& chain, const ChainPose& from, float distance, ChainPose& pose) {
    const float before = largestDistance(chain, from, pose);
    if (!(before > distance))
        return before;
    const float kept = distance / before;
    for (int bone = 0; bone < chain.count; ++bone)
        pose.swings[bone] = glm::mix(from.swings[bone], pose.swings[bone], kept);
    pose.stretch = glm::mix(from.stretch, pose.stretch, kept);
    bend(chain, pose);
    return largestDistance(chain, from, pose);
}

Chain straightChain(int count, float boneLength) {
    std::array<vec3, maxChainBones + 1> joints;
    for (int joint = 0; joint <= count; ++joint)
        joints.at(joint) = forwardAxis * (boneLength * static_cast<float>(joint));
    return Chain(std::span(joints.data(), count + 1));
}

} // namespace sinew
