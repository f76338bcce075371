#pragma once

#include "motion/skeleton.h"

#include <map>

namespace sinew {

// From a role, such as "left_hand", to the joint that plays it.
using Roles = std::map<std::string, int, std::less<>>;

const std::vector<std::string>& roleNames();

// The roles that conventional joint names reveal.
Roles rolesFromNames(const Skeleton& skeleton);

// `reference` is a joint's name, or # and its node index. Throws InputError.
int findJoint(const Skeleton& skeleton, std::string_view reference);

} // namespace sinew
