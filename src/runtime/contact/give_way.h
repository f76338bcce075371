#pragma once

// The one who is touched gives way. Each push moves the equilibrium of a damped spring, by its leverage and within a
// soft bound, and a blow is an inelastic collision with that spring. So a steady push comes to rest, and nothing leaves
// a blow faster than what struck it.
namespace sinew {

struct ActorTick;

// Before the parts are solved: steps the springs, shoves the trunk and moves the goals.
void giveWay(ActorTick& tick);

// After them: bends the parts that have no goal to move.
void bendFreeParts(ActorTick& tick);

} // namespace sinew
