#pragma once

#include "runtime/actor_def.h"
#include "scene/part_spec.h"

namespace sinew {

// The chain and the values of a spring that lists its `bones`, without its name. Throws InputError.
SpringPart buildVrmSpring(const SpringSpec& spec, std::span<const ColliderGroupSpec> groups, const ActorDef& def);

} // namespace sinew
