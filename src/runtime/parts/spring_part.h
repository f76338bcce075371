#pragma once

#include "runtime/parts/vrm_spring.h"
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
        std::optional<Transform> centre; // Where a VrmSpring's was at the last tick.

        static void fields(auto& self, auto&& visit) {
            visit("particles", self.particles);
            visit("centre", self.centre);
        }
    };

    std::string name;
    SpringChain chain;
    std::optional<VrmSpring> vrm; // With this it moves by VRM's rule.

    static Params paramsFrom(const Tuning& tuning) { return tuning.springs; }
    static bool reads(std::string_view key) { return key.starts_with("springs."); }
    [[nodiscard]] State makeState(const ActorDef& def) const;
};

// `chain` is made on the actor's skeleton. Throws InputError.
void addSpring(ActorDef& def, const std::string& name, SpringChain chain);
void addSpring(ActorDef& def, SpringPart spring);

// Steps all of an actor's spring chains, which share one search for obstacles.
void solveSprings(ActorTick& tick);

} // namespace sinew
