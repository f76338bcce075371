#pragma once

#include "motion/body/body_rig.h"

namespace sinew {

// The hip, knee and foot of each leg that an animal stands on, however many it has. `skeleton` is in actor space. Only
// its shape is read and never a mesh, so a take, which stores no mesh, finds the same legs.
std::vector<LimbJoints> standingLegs(const Skeleton& skeleton);

} // namespace sinew
