#pragma once

#include "scene/scene.h"

namespace sinew {

// Carries the stances, props and surroundings of `stock`, a scene with one humanoid, over to the one in `scene`.
void addBodyStances(const Scene& stock, const Model& model, SceneSpec& scene);

} // namespace sinew
