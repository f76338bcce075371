#pragma once

#include "runtime/parts/chain_part.h"

// A strike is a source of goals: while one lasts, it takes over the goal of the chain that makes it. An actor makes one
// at a time.
namespace sinew {

constexpr int noTarget = -1;

// Something to strike at. World space.
struct StrikeTarget {
    vec3 position{0};
    vec3 velocity{0};
    bool available = true;
};

struct StrikeOrder {
    bool click = false;        // During a strike, it starts the next as soon as the jaws are free.
    int effector = noEffector; // The chain that should make it; otherwise the lead, or the first that strikes.

    // A strike goes for the best of these, or snaps at the air. Each must keep its index from tick to tick.
    std::span<const StrikeTarget> targets;

    // In place of those, a point in world space to snap just short of. Give it in every tick of that strike.
    std::optional<vec3> snapAt;
};

struct StrikerState {
    StrikeState strike;
    int effector = noEffector; // Of the chain that is striking, or would.
    bool clickWaiting = false;
    int target = noTarget; // What this strike is after.
    int mark = noTarget;   // What a strike would go for, or is going for.
    vec3 aim{0};           // Actor space: where the target was last seen, or where the snap goes.

    // The target that is in its jaws.
    [[nodiscard]] int held() const { return strike.caught ? target : noTarget; }

    static void fields(auto& self, auto&& visit) {
        visit("strike", self.strike);
        visit("effector", self.effector);
        visit("click_waiting", self.clickWaiting);
        visit("target", self.target);
        visit("mark", self.mark);
        visit("aim", self.aim);
    }
};

// Whether a chain of this length would strike at a point, which is given from its base in actor space.
bool inStrikeRange(vec3 fromBase, float length, const StrikeParams& params);

// The three stages of a strike's tick, for `stepActor` and the chain: before the parts, before the chain's solver, and
// after it. `aimStrike` turns the resting target in `input` into the strike's goal.
void chooseStriker(ActorTick& tick);
void aimStrike(const ChainPart& chain, const ChainPart::Params& params, const NeckState& neck, ActorTick& tick,
               NeckInput& input);
void judgeStrike(const StrikeParams& params, ActorTick& tick);

} // namespace sinew
