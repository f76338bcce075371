#pragma once

#include "scene/actor.h"

// Rivals are copies of the scene's first swimmer. They follow the scene's own actors in the world's lists.
namespace sinew {

// Adds or removes rivals until there are as many as the parameters ask for. Adding one allocates.
void matchRivalCount(const Scene& scene, World& world);

// Swims after the nearest fish or another creature, and strikes once it is rested and in range.
ActorInput decideRival(const Scene& scene, int index, World& world);

} // namespace sinew
