#pragma once

#include "runtime/actor_def.h"

namespace sinew {

// Gives an actor the capsules with which it touches and is touched. Call it after adding the parts, because each
// capsule belongs to the part that moves its joint. Throws InputError if a joint is missing.
void setFlesh(ActorDef& def, std::span<const Collider> capsules);

// One of them as a pose places it, in actor space.
inline Solid solidOf(const FleshCapsule& flesh, const Pose& pose) {
    return {flesh.collider.in(pose), flesh.mass, flesh.effector, flesh.light};
}

// In cubic metres.
float volumeOf(const Capsule& capsule);

} // namespace sinew
