#pragma once

#include "motion/body/trunk.h"
#include "runtime/effector.h"
#include "runtime/tuning.h"

namespace sinew {

struct ActorDef;
struct ActorTick;

// The spine and the hip mass. It serves the goals of the hips, the chest, the head and the hands that it carries.
struct TrunkPart {
    struct Params {
        HipParams hip;
        BodyParams body;
    };

    struct State {
        HipState hip;
        vec3 anchor{0}; // Where the hips would be with no inertia, in actor space.

        // Working space, with room for every effector.
        std::vector<TrunkGoal> goals;
        std::vector<TrunkSupport> supports;

        static void fields(auto& self, auto&& visit) {
            visit("hip", self.hip);
            visit("anchor", self.anchor);
        }
    };

    std::string name;
    std::vector<int> spine; // From the hips to the chest.
    Facing chest;
    int head = noJoint;
    int hipsEffector = noEffector;
    int chestEffector = noEffector;
    int headEffector = noEffector;
    float length = 0; // Metres from the hips to the head, or else to the chest.

    static Params paramsFrom(const Tuning& tuning) { return {tuning.hip, tuning.body}; }
    static bool reads(std::string_view key);
    [[nodiscard]] State makeState(const ActorDef& def) const;
    void solve(const Params& params, State& state, ActorTick& tick) const;
    void report(const Params& params, const State& state, ActorTick& tick) const;
};

// `chest` is the hips or lies above them. `head` lies above the chest, or is noJoint where a chain carries the head.
// Add it before any limb. Throws InputError.
void addTrunk(ActorDef& def, int hips, int chest, int head = noJoint);

} // namespace sinew
