#pragma once

#include "motion/body/hand_rig.h"
#include "runtime/parts/limb_part.h"

namespace sinew {

// The fingers at the end of an arm. They close on what the hand holds, lie on obstacles, and otherwise curl as far as
// they are asked to, or relax. Fingers that a clip poses are left to it until something is asked of them.
struct HandPart : HandRig {
    using Params = HandParams;

    struct State {
        std::vector<Spring<vec4>> curls; // By finger.
        float weight = 0;                // Of those curls over the clip; it fades in and out.

        static void fields(auto& self, auto&& visit) {
            visit("curls", self.curls);
            visit("weight", self.weight);
        }
    };

    std::string name;
    int limb = 0; // Its arm's index among the limbs.

    static Params paramsFrom(const Tuning& tuning) { return tuning.hand; }
    static bool reads(std::string_view key) { return key.starts_with("hand."); }
    [[nodiscard]] State makeState(const ActorDef&) const { return {std::vector<Spring<vec4>>(fingers.size())}; }
    void solve(const Params& params, State& state, ActorTick& tick) const;
};

HandRig handRigOf(const ActorDef& def, const LimbPart& arm);

// Call it after the other parts are added. Each arm that has fingers gets a part, named as the arm with "_fingers"
// after it. A finger that another part turns is left to that part.
void addHands(ActorDef& def);

} // namespace sinew
