#pragma once

#include "runtime/tuning.h"

#include <string>

namespace sinew {

struct ActorDef;
struct ActorTick;

// A scarf, tail or flipper that trails the solved pose. It may lie over a chain's joints.
struct SpringPart {
    using Params = SpringParams;

    struct State {
        std::vector<Particle> particles; // One for each bone.

        static void fields(auto& self, auto&& visit) { visit("particles", self.particles); }
    };

    std::string name;
    SpringChain chain;

    static Params paramsFrom(const Tuning& tuning) { return tuning.springs; }
    static bool reads(std::string_view key) { return key.starts_with("springs."); }
    [[nodiscard]] State makeState(const ActorDef& def) const;
};

// `chain` is made on the actor's skeleton. Throws InputError.
void addSpring(ActorDef& def, const std::string& name, SpringChain chain);

// Steps all of an actor's spring chains, which share one search for obstacles.
void solveSprings(ActorTick& tick);

} // namespace sinew
