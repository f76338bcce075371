#pragma once

#include "motion/core/spring.h"
#include "motion/neck/strike.h"

// The body's share of a strike, for a bite and a punch alike. Springs draw the base of what strikes back in the
// wind-up, drive it at the target, and let it recoil. What they give is added to the tick's shove.
namespace sinew {

struct ActorDef;
struct ActorTick;

// Actor space.
struct LungeState {
    Spring<vec3> shift;  // Of the neck's base, or of the shoulder.
    Spring<float> twist; // Radians to the left.

    static void fields(auto& self, auto&& visit) {
        visit("shift", self.shift);
        visit("twist", self.twist);
    }
};

// Metres that the body lunges at most behind a neck or an arm of this length, with `strike.lunge` at 1.
float longestLunge(const ActorDef& def, float length);

// The lunge at its height, with the springs at rest there. It is zero unless a strike is driving the body.
LungeState fullLunge(const ActorTick& tick);

// Before the clip is sampled, since it reads the last tick's pose.
void stepLunge(ActorTick& tick);

} // namespace sinew
