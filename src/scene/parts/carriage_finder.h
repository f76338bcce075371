#pragma once

#include "runtime/actor_def.h"

namespace sinew {

// Gives an actor that has chains and no trunk a carriage, under the first chain that strikes or else the first. It
// stands on the actor's own legs, or else on those that are found. A chain that starts at the root gets none.
void addFoundCarriage(ActorDef& def);

} // namespace sinew
