#pragma once

#include "runtime/contact/probe.h"

namespace sinew {

// Sets the touches of an effector that has just slid, and that will be `shortfall` metres from where it stopped. Its
// push is shared among all that it nearly touches, so that no force jumps as it slides from one capsule to the next.
// Returns the normal of what it presses on, times the metres by which its goal lies behind that.
vec3 exertTouches(int effector, const Slide& slid, const NearSolids& near, float shortfall, ActorTick& tick);

} // namespace sinew
