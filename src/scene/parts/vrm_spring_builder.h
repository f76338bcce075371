#pragma once

#include "runtime/actor_def.h"
#include "scene/part_spec.h"

namespace sinew {

using ColliderGroups = std::map<std::string, std::vector<Collider>>; // By name.

// Throws InputError.
std::vector<Collider> buildColliderGroup(const ColliderGroupSpec& spec, const ActorDef& def);

// The chain and the values of a spring that lists its `bones`, without its name. Throws InputError.
SpringPart buildVrmSpring(const SpringSpec& spec, const ColliderGroups& groups, const ActorDef& def);

} // namespace sinew
