#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

struct JointChain {
    int first = noJoint;
    int last = noJoint;
};

// The best guess at what a model's joints are for.
struct RigReading {
    Roles roles;
    bool humanoid = false;
    std::vector<JointChain> springs; // Chains that should trail as spring bones, such as a tail or hair.
    std::vector<std::string> notes;  // How it was decided, for the user to read.
};

// Takes roles from a VRM avatar's map or else from the joints' names, and fills the gaps from the skeleton's shape.
RigReading readRig(const Model& model);

} // namespace sinew
