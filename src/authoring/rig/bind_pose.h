#pragma once

#include "authoring/rig/bones.h"

// An importer finds a joint's bound rotation from its inverse bind matrix and its parent's. These mend the joints whose
// parent has no true one.
namespace sinew {

// Some exporters write the identity for a joint that moves no vertex, wherever it is. This forgets the rotations that
// were worked out from such a matrix, and returns whether there were any.
bool distrustPlaceholders(const Bones& bones, Model& model);

// Finds the bound rotation of each joint that has no skinned parent, as the hips often have not. Returns whether any
// was saved in another pose.
bool findTopBoundRotations(Model& model);

} // namespace sinew
