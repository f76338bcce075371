#pragma once

#include "authoring/rig/bones.h"

// A solver bends a body by its joints' parents. These find better parents for trees that do not follow the body. Each
// gives a parent for every joint, or nothing if the tree is sound.
namespace sinew {

// A control rig, such as Rigify's, holds its limbs to its trunk by constraints, which a file does not keep. Its deform
// bones are left in separate branches. This joins each branch to the joint that it grows from.
std::vector<int> parentsJoiningBranches(const Bones& bones, const Model& model);

// A snake or a fish whose tree starts at its head cannot move that head without its whole body. This turns its spine
// round, to start at the tail.
std::vector<int> parentsFromTail(const Bones& bones, int head);

// An animal whose head sits on its chest bends that chest for a neck. This hangs its forelegs from the joint behind, so
// that they stay on the ground.
std::vector<int> parentsFreeingNeck(const Bones& bones, int neckBase);

} // namespace sinew
