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

// The three stages of a punch's tick. Its phases go on before the clip is sampled. It takes over its hand's goal after
// the trunk is solved, so that the lunge alone moves the trunk and the arm arrives straight. Then the fist turns palm
// down.
void throwPunches(ActorTick& tick);
void sendFists(ActorTick& tick);
void turnFists(ActorTick& tick);

} // namespace sinew
