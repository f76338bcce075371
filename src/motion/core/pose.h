#pragma once

#include "motion/core/skeleton.h"

namespace sinew {

// Solvers change `local` and keep `inActor` in step with it. They state every change in actor space, so a rig's
// units, joint axes and mirroring make no difference to them.
struct Pose {
    std::vector<Transform> local; // In each parent's space.
    std::vector<mat4> inActor;

    [[nodiscard]] vec3 position(int joint) const { return inActor[joint][3]; }
    [[nodiscard]] vec3 direction(int joint, vec3 inJoint) const {
        return directionOr(mat3(inActor[joint]) * inJoint, forwardAxis);
    }
    [[nodiscard]] vec3 directionInJoint(int joint, vec3 actorDirection) const {
        return glm::inverse(mat3(inActor[joint])) * actorDirection;
    }
};

Pose restPose(const Skeleton& skeleton);

// Brings `inActor` up to date: all of it, or for one joint and its descendants.
void refresh(const Skeleton& skeleton, Pose& pose);
void refresh(const Skeleton& skeleton, Pose& pose, int top);
void refreshOne(const Skeleton& skeleton, Pose& pose, int joint); // Without its descendants.

// These take actor space and change `local` only. Several along one chain may share a refresh; each then acts in the
// space that its ancestors carry it to.
void turnLocal(const Skeleton& skeleton, Pose& pose, int joint, quat rotation);
void moveLocal(const Skeleton& skeleton, Pose& pose, int joint, vec3 offset);

// turnLocal and refresh.
void turn(const Skeleton& skeleton, Pose& pose, int joint, quat rotation);

// The actor's forward and up at rest, fixed to a joint: they tell how it has turned since, whatever its own axes.
struct Facing {
    int joint = noJoint;
    vec3 forwardInJoint{0, 0, 1};
    vec3 upInJoint{0, 1, 0};

    Facing() = default;
    Facing(const Pose& rest, int jointIndex, vec3 forwardAtRest = forwardAxis, vec3 upAtRest = upAxis);

    [[nodiscard]] vec3 forward(const Pose& pose) const { return pose.direction(joint, forwardInJoint); }
    [[nodiscard]] vec3 up(const Pose& pose) const { return pose.direction(joint, upInJoint); }
    [[nodiscard]] quat rotation(const Pose& pose) const { return lookRotation(forward(pose), up(pose)); }
};

// Forward runs on from the bone that ends at the joint, and up is the actor's forward at rest: for a hand, the fingers
// and the thumb.
Facing gripFacing(const Skeleton& skeleton, const Pose& rest, int joint);

} // namespace sinew
