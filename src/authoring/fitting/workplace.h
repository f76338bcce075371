#pragma once

#include "motion/body/body_rig.h"
#include "scene/scene_spec.h"

// What a humanoid's hands work on in a stance, which must have a pose for it.
namespace sinew {

// Whether each hand works on something: it is aimed at a point nearby, meets resistance, or begins on a prop's handle.
std::array<bool, 2> handsAtWork(const std::string& actor, const BodyRig& rig, const StanceSpec& stance);

// Metres above the ground of the highest point at which one of those hands is pinned, has a goal or runs on the rail.
std::optional<float> heightOfWork(const std::string& actor, const BodyRig& rig, const StanceSpec& stance);

// Sinks the stance's standing props into the ground, and with them every actor's hands, gaze and seat.
void lowerWork(float metres, const SceneSpec& scene, StanceSpec& stance);

inline bool isSeated(const Posture& posture) {
    return posture.hipFreedom < 0.5F;
}

} // namespace sinew
