#pragma once

#include "motion/body/body_rig.h"
#include "runtime/tuning.h"

namespace sinew {

struct ActorDef;
struct ActorTick;

// The body below a chain, for an actor with no trunk. It turns and shifts toward where that chain reaches, takes lunges
// and pushes as a trunk does, and keeps its feet planted. It has no effector.
struct CarriagePart {
    using Params = CarriageParams;

    struct State {
        Spring<vec3> reach;       // From the base pose's tip to the chain's goal, eased. Actor space.
        vec3 shift{0};            // The last tick's move from the base pose.
        vec3 turn{0};             // A rotation vector.
        Spring<vec3> assistShift; // The part of that move which brings prey within the neck's range.
        Spring<vec3> assistTurn;

        static void fields(auto& self, auto&& visit) {
            visit("reach", self.reach);
            visit("shift", self.shift);
            visit("turn", self.turn);
            visit("assist_shift", self.assistShift);
            visit("assist_turn", self.assistTurn);
        }
    };

    std::string name;
    CarriageRig rig;
    int chain = 0;       // An index into the actor's chains.
    float legLength = 0; // Of its shortest leg in metres, or 0 with none.

    static Params paramsFrom(const Tuning& tuning) { return tuning.carriage; }
    static bool reads(std::string_view key) { return key.starts_with("carriage."); }
    [[nodiscard]] State makeState(const ActorDef&) const { return {}; }
    void solve(const Params& params, State& state, ActorTick& tick) const;
};

// `body` carries the legs and the chain whose effector is `tip`. Each leg is its hip, knee and foot. Throws InputError.
void addCarriage(ActorDef& def, int body, int tip, std::span<const LimbJoints> legs = {});

} // namespace sinew
