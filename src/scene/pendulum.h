#pragma once

#include "scene/world.h"

namespace sinew {

// Swings the stance's swinging prop, if it has one. The actors' colliders knock it away.
void stepPendulum(const Scene& scene, World& world);

} // namespace sinew
