#pragma once

#include "motion/core/pose.h"
#include "motion/neck/chain.h"

namespace sinew {

struct NeckRig {
    std::vector<int> joints; // From the base to the bite point, or to the head if that is a `snout`.
    Facing head;             // The last joint, or the one that carries the bite point.
    int jaw = noJoint;
    float length = 0;          // Metres at rest.
    std::vector<float> radii;  // Metres of flesh, spread evenly from the base to the bite point.
    std::optional<vec3> snout; // A bite point that is no joint, in the head's space.

    [[nodiscard]] size_t bones() const { return joints.size() - (snout ? 0 : 1); }
    [[nodiscard]] vec3 bitePoint(const Pose& pose) const {
        return snout ? vec3(pose.inActor[head.joint] * vec4(*snout, 1)) : pose.position(joints.back());
    }
};

// `mouth` and `jaw` may be noJoint; without a mouth, the bite point is `bite`, in actor space at rest, or else the
// head. Throws InputError.
NeckRig makeNeckRig(const Skeleton& skeleton, int base, int head, int mouth = noJoint, int jaw = noJoint,
                    std::optional<vec3> bite = {});

// The neck as `pose` has it.
Chain chainOf(const NeckRig& rig, const Pose& pose);

// Pitches the joints up by `degrees`, a list that is spread evenly from base to head.
void archNeck(const Skeleton& skeleton, const NeckRig& rig, std::span<const float> degrees, Pose& pose);

// Bends the neck of `pose`, which `chain` was taken from. Twisting a bone about itself moves no joint, so `twist`, in
// radians, is spread along the neck afterwards.
void applyChain(const Skeleton& skeleton, const NeckRig& rig, const Chain& chain, const ChainPose& bent, float twist,
                Pose& pose);

} // namespace sinew
