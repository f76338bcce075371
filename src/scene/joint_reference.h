#pragma once

#include "motion/core/skeleton.h"

// Files refer to a joint by its name; where that is not enough, by "parent/name", or by # and its node's index.
namespace sinew {

// Throws InputError.
int findJoint(const Skeleton& skeleton, std::string_view reference);

// noJoint if there is none.
int tryFindJoint(const Skeleton& skeleton, std::string_view reference);

// The form that best survives added and reordered joints. Empty for noJoint.
std::string jointReference(const Skeleton& skeleton, int joint);

} // namespace sinew
