#pragma once

#include "runtime/effector.h"
#include "runtime/lunge.h"

// A punch runs the same phases as a bite, with the shoulder for the neck's base. It only sends the hand at its target:
// contact stops the fist, and knocks what it meets.
namespace sinew {

struct LimbPart;

// Those of `strikeFields` that a punch reads.
inline constexpr auto punchKeys = std::to_array<std::string_view>(
    {"wind_up_time", "wind_up_distance", "reach_time", "bite_time", "carry_time", "lunge", "every"});

// One blow of a combination.
struct Punch {
    int hand = noEffector;
    vec3 target{0}; // World space. The fist follows it through the wind-up, and is then committed.
};

// A punch under way.
struct Fist {
    StrikeState strike;
    int hand = noEffector;
    int punch = -1; // An index into the order's punches.
    vec3 aim{0};    // For the wrist, in actor space.

    static void fields(auto& self, auto&& visit) {
        visit("strike", self.strike);
        visit("hand", self.hand);
        visit("punch", self.punch);
        visit("aim", self.aim);
    }
};

// Null while the fist is idle.
const LimbPart* punchingArm(const ActorDef& def, const Fist& fist);

// The two stages of a punch's tick: it takes over its hand's goal before the clip is sampled, and turns the fist palm
// down once the arm is solved.
void throwPunches(ActorTick& tick);
void turnFists(ActorTick& tick);

} // namespace sinew
