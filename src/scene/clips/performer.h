#pragma once

#include "scene/recipes.h"

namespace sinew {

// A rig as retargeting sees it. Two of one kind list their chains and limbs in the same order.
struct Performer {
    Skeleton skeleton; // In actor space. A humanoid's rest pose stands.
    Pose rest;
    int body = 0;                         // The joint that carries the rest: a humanoid's hips.
    std::vector<std::vector<int>> chains; // Such as the spine and the neck. One that it lacks is empty.
    std::vector<LimbRig> arms;            // One that it lacks does not exist.
    std::vector<LimbRig> legs;
    float size = 1; // The mean length of its legs or, with none, the diagonal of its bounds.

    // The middle of the legs' tops. Rigs agree on this better than on where the hips' joint is.
    [[nodiscard]] vec3 pelvis(const Pose& pose) const;
    [[nodiscard]] int toeOf(const LimbRig& leg) const; // noJoint if the foot has no joint ahead of it.
};

// Both throw InputError.
Performer performerOf(const ActorSpec& actor, const Model& model);

// For the model that a clip comes from, which is read as a rig of the actor's kind.
Performer donorFor(const ActorSpec& actor, const Model& donor);

// A joint turns as one of the donor's does, or between two of them.
struct JointMatch {
    int first = noJoint;
    int second = noJoint;
    float towardSecond = 0;
};

// One for each of the joints of `own`: by its role, else by its name if the clip turns that joint, else with no joint.
std::vector<JointMatch> pairJoints(const Performer& own, const Performer& donor, const Clip& clip);

} // namespace sinew
