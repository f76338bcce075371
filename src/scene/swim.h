#pragma once

#include "scene/world.h"

namespace sinew {

// Sets a swimmer's velocity and its root's rotation. `effort` is -1 to 1 for turning left, rising and going forward.
void swim(const Scene& scene, int index, vec3 effort, World& world);

} // namespace sinew
