#pragma once

#include "runtime/effector.h"
#include "runtime/tuning.h"

namespace sinew {

struct ActorDef;
struct ActorTick;

// Turns a head toward a point. With no goal it watches the hand that is being driven, or else looks ahead.
struct LookPart {
    using Params = BodyParams;

    struct State {
        vec3 direction{0, 0, 1}; // From the head to what it watches, in actor space.
        Spring<vec2> lagging; // Radians of yaw and pitch, which follow that direction. A head with eyes turns to them.

        static void fields(auto& self, auto&& visit) {
            visit("direction", self.direction);
            visit("lagging", self.lagging);
        }
    };

    std::string name;      // Its effector's too.
    std::vector<int> neck; // The joints that share the turn; the last is the head.
    Facing carrier;        // The joint below them.
    int effector = noEffector;

    static Params paramsFrom(const Tuning& tuning) { return tuning.body; }
    static bool reads(std::string_view key) { return key == "body.head_aim" || key == "body.head_limit"; }
    [[nodiscard]] State makeState(const ActorDef&) const { return {}; }
    void solve(const Params& params, State& state, ActorTick& tick) const;
    void report(const Params& params, const State& state, ActorTick& tick) const;
};

// `first` is the lowest joint that turns, which may be the head itself. Throws InputError.
void addLook(ActorDef& def, const std::string& name, int first, int head);

} // namespace sinew
