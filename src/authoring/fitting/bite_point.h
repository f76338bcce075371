#pragma once

#include "authoring/rig/flesh.h"

namespace sinew {

// Where an animal holds its catch, in actor space: between its jaws near their tip or, with no jaw that moves any of
// the mesh, low in the tip of its snout. `head` must have a parent, and `jaw` may be noJoint.
vec3 bitePointOf(const Skeleton& skeleton, const Pose& rest, const Flesh& flesh, int head, int jaw);

} // namespace sinew
