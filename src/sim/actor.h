#pragma once

#include "sim/world.h"

namespace sinew {

// One actor's tick: root, target, base pose, solver. Without a pointer it is on autopilot.
void stepActor(const Scene& scene, int index, std::optional<vec2> pointer, bool strike, World& world);

} // namespace sinew
