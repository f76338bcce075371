#pragma once

#include "scene/world.h"

namespace sinew {

// Swims the schools, swings held prey, and brings back what was eaten. A hunter moves what it has caught.
void stepPrey(const Scene& scene, World& world);

} // namespace sinew
