#pragma once

#include "runtime/parts/face_part.h"

namespace sinew {

// Radians to the left of +Z, and up.
inline vec2 yawAndPitchOf(vec3 direction) {
    return {std::atan2(direction.x, direction.z), std::atan2(direction.y, std::hypot(direction.x, direction.z))};
}

struct EyeMotion {
    float pitch = 0;      // Radians up from the head's forward.
    bool shifted = false; // Whether the gaze has just moved far.
};

// Turns the eyes toward what their head's look or chain attends to. It changes `local` alone.
EyeMotion aimEyes(const FacePart& face, const LifeParams& params, FacePart::State& state, ActorTick& tick);

} // namespace sinew
