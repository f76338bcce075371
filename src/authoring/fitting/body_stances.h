#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// Carries the stances, props and surroundings of `stock`, a scene with one humanoid, over to the one in `scene`.
// Returns whether its head is so large that it is in the way of its hands.
bool addBodyStances(const SandboxScene& stock, const Model& model, SandboxSpec& scene);

} // namespace sinew
