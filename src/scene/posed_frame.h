#pragma once

#include "scene/frame.h"

namespace sinew {

// The joint that an effector is on: a limb's end, a chain's or a look's head, or a joint of the trunk.
int jointOfEffector(const ActorDef& def, int effector);

// Where a pose has an effector, in actor space. A gaze is put `gazeDistance` metres in front of the face.
vec3 effectorPoint(const ActorDef& def, int effector, const Pose& pose, float gazeDistance);

// A frame with its actors' poses worked out, which tells where things are in it. World space.
struct PosedFrame {
    PosedFrame(const Scene& shownScene, const Frame& shownFrame);

    const Scene& scene;
    const Frame& frame;
    std::vector<Pose> poses; // As the frame lists its actors.

    [[nodiscard]] Transform place(const Anchor& anchor) const;
    [[nodiscard]] vec3 effector(int actor, int index) const; // A gaze is put just in front of the face.
    [[nodiscard]] std::vector<Capsule> flesh(int actor) const;

    // False for another stance's prop, and for one that is gone.
    [[nodiscard]] bool shows(const Prop& prop) const;
};

} // namespace sinew
