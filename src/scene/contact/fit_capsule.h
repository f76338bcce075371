#pragma once

#include "motion/core/capsule.h"

namespace sinew {

struct CapsuleStyle {
    bool full = false;     // Its radius is the larger of the two across it, and not their mean.
    bool overlaps = false; // Its ends reach past the points, into the next capsule, so that a bend opens no gap.
};

// The capsule along the longest side of the smallest box round the points, leaving out a few strays. The boxes tried
// lie along the actor's axes, along the bone from `joint` to `end`, and toward the points from `joint`.
Capsule fitCapsule(std::span<const vec3> points, vec3 joint, vec3 end, CapsuleStyle style);

} // namespace sinew
