#pragma once

#include "model/model.h"
#include "runtime/actor_def.h"
#include "scene/placement_spec.h"

namespace sinew {

constexpr size_t maxFleshCapsules = 256;

// Capsules for contact, fitted to the mesh at rest: one for each bone of a limb, a few along a spine or a chain, one
// for a hand, foot or head with all that it carries, and one for any other joint that moves much of the body. Spring
// bones get none. A part with no mesh gets capsules in proportion to its bones.
std::vector<ColliderSpec> fitFlesh(const ActorDef& def, const Model& model);

} // namespace sinew
