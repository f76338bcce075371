#pragma once

#include "runtime/effector.h"
#include "runtime/tuning.h"

namespace sinew {

struct ActorDef;
struct ActorTick;

// A neck, tail, trunk or tentacle, by either neck solver. With no goal it is left to the clip, and costs nothing.
struct ChainPart {
    struct Params {
        NeckParams neck;
        SmoothParams smooth;
        ClassicParams classic;
        StrikeParams strike;

        [[nodiscard]] NeckTuning tuning() const { return {neck, smooth, classic}; }
    };

    struct State {
        NeckState neck;
        Spring<vec3> flinch;  // An offset of the target after a knock, in actor space.
        float strikeFade = 0; // Rises to 1 in a strike, so that a chain with no goal can make one too.

        static void fields(auto& self, auto&& visit) {
            visit("neck", self.neck);
            visit("flinch", self.flinch);
            visit("strike_fade", self.strikeFade);
        }
    };

    std::string name; // Its effector's too.
    NeckRig rig;
    bool strikes = false;
    int effector = noEffector;

    static Params paramsFrom(const Tuning& tuning) {
        return {tuning.neck, tuning.smooth, tuning.classic, tuning.strike};
    }
    [[nodiscard]] bool reads(std::string_view key) const;
    [[nodiscard]] State makeState(const ActorDef&) const { return {}; }
    void solve(const Params& params, State& state, ActorTick& tick) const;
    void report(const Params& params, const State& state, ActorTick& tick) const;

    [[nodiscard]] vec3 base(const Pose& pose) const { return pose.position(rig.joints.front()); }
};

// `rig` comes from `makeNeckRig`, on the actor's skeleton. Throws InputError.
void addChain(ActorDef& def, const std::string& name, NeckRig rig, bool strikes = false);

} // namespace sinew
