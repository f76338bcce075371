#pragma once

#include "runtime/actor_def.h"

// The one who touches is stopped. Each effector with a goal has a proxy, which follows the goal but slides along what
// is solid, and the part is solved for the proxy. How far it is held back is the push on what holds it. Actor space.
namespace sinew {

// While the pose is still the last tick's: notes where the actor's own flesh is.
void noteFlesh(ActorTick& tick);

// Once the goals are known: an effector that has none touches nothing.
void releaseIdleProxies(ActorTick& tick);

// Where an effector may go in place of `goal`, which is exactly there if nothing is in the way. Once a tick at most.
vec3 stopGoal(int effector, vec3 goal, ActorTick& tick);

// Swivels a solved arm about the line from its shoulder to its wrist, until its elbow is clear.
void clearElbow(const LimbPart& arm, ActorTick& tick);

// The rotation of an open hand, which bends back to lie on what it presses. Nothing while it presses on nothing.
std::optional<quat> pressedRotation(const LimbPart& arm, const ActorTick& tick);

} // namespace sinew
