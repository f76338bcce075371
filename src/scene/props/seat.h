#pragma once

#include "scene/props/handling.h"

// Where a hand goes on a handle. World space, unless it says otherwise.
namespace sinew {

// These take no account of scale.
Transform composed(const Transform& outer, const Transform& inner);
Transform inverted(const Transform& transform);

// How far a point is from the space that the hand's body can bring its shoulder to, in arm lengths. It is infinite
// behind the actor's back.
float reachNeeded(const Hand& hand, const Transform& root, vec3 point);

// The hand's frame in the prop's, when it holds `point` of the handle's axis. The hand comes from its shoulder, and its
// palm faces as nearly along `palmToward` as the handle allows.
Transform seatOn(const Handle& handle, vec3 point, const Transform& prop, const Hand& hand, const Transform& root,
                 vec3 palmToward);

} // namespace sinew
