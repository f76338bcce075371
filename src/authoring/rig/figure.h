#pragma once

#include "authoring/rig/flesh.h"
#include "motion/body/body_rig.h"

// A file often holds more than its figure: a base plate, a banner, a spear. These measure the figure alone, in the
// space of the flesh. If it has no flesh of its own, they measure all that there is.
namespace sinew {

// What hangs from the hips, and the feet wherever they hang, without what the hands carry.
Bounds humanoidBounds(const Skeleton& skeleton, const BodyRig& rig, const Flesh& flesh);

// What hangs from the same fleshed joint as the head does, and whatever else lies close round that.
Bounds creatureBounds(const Skeleton& skeleton, int head, const Flesh& flesh);

} // namespace sinew
