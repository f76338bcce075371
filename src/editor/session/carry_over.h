#pragma once

#include "scene/world.h"

namespace sinew {

// Lets a world that ran in one scene go on in an edit of it with the same actors. A link that is in both keeps its
// fade, and a new one fades in. An actor whose link is gone, or has jumped, blends out of its present pose.
void carryOver(const Scene& before, const Scene& after, World& world);

} // namespace sinew
