#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// Carries the stances, props and surroundings of `stock`, a scene with one humanoid, over to the one in `scene`.
void addBodyStances(const SandboxScene& stock, const Model& model, SandboxSpec& scene);

} // namespace sinew
