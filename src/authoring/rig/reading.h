#pragma once

#include "authoring/rig/bones.h"
#include "authoring/rig/roles.h"

namespace sinew {

struct JointChain {
    int first = noJoint;
    int last = noJoint;
};

// What a model's skeleton seems to be.
struct RigReading {
    Roles roles;
    bool humanoid = false;
    std::vector<JointChain> springs; // Tail, hair and the like.
    std::vector<std::string> notes;  // How it was decided.
};

// Goes by a VRM's map, then by names, then by shape.
RigReading readRig(const Model& model);

} // namespace sinew
