#pragma once

#include "motion/body/body_rig.h"

#include <map>

namespace sinew {

// From a role, such as "left_hand", to the joint that plays it.
using Roles = std::map<std::string, int, std::less<>>;

// The roles of one arm or leg, from the body outward.
using LimbRoles = std::array<std::string, 3>;

LimbRoles armRoles(int side);
LimbRoles legRoles(int side);

const std::vector<std::string>& bodyRoleNames();
const std::vector<std::string>& neckRoleNames();
const std::vector<std::string>& roleNames(); // All of them.

int jointIn(const Roles& roles, std::string_view role); // noJoint if it has none.

// A limb that lacks any of its three roles is left out.
BodyJoints bodyJointsOf(const Roles& roles);

} // namespace sinew
