#pragma once

#include "authoring/rig/roles.h"

namespace sinew {

// A rig in actor space, as another's counterpart is looked for in it.
struct RoledRig {
    const Skeleton& skeleton;
    Roles roles;
    Pose rest = restPose(skeleton);
};

// The joint of `to` that does what `joint` does in `from`: the one with the same role, or else the one in the same
// place among the joints that have roles. The rigs should be of about one size.
int counterpartOf(int joint, const RoledRig& from, const RoledRig& to);

} // namespace sinew
