#pragma once

#include "scene/world.h"

namespace sinew {

// Slides apart, over the ground, the roots of actors whose trunks would overlap even at rest. The world's contacts must
// have been gathered.
void easeApart(const Scene& scene, World& world);

// Metres from its root, over the ground, within which its trunk lies at rest.
float girthOf(const Actor& actor);

} // namespace sinew
