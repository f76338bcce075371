#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

// The roles in a VRM avatar's map of human bones; none for any other model.
Roles rolesFromVrm(const RigHints& hints);

// The roles that conventional names reveal. A limb is given whole or not at all.
Roles rolesFromNames(const Bones& bones);

} // namespace sinew
