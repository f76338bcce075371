#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

Roles rolesFromVrm(const RigHints& hints);

// The roles that conventional names reveal. A limb is given whole or not at all.
Roles rolesFromNames(const Bones& bones);

} // namespace sinew
