#pragma once

#include "motion/neck/chain.h"

namespace sinew {

constexpr float topNeckSpeed = 8; // Of any joint, in chain lengths a second.

// Brings a neck to rest, whichever solver moves it. Unless something disturbs it, the neck may go only a few times as
// fast as it has lately gone on average. Steady motion so gathers speed, while motion to and fro, whose average is
// nothing, dies away whatever its cause. Velocities are in actor space, and in metres a second.
struct Steadiness {
    float disturbance = 0; // The recent peak of the speeds of the target, the base pose and the obstacles.
    float undisturbed = 0; // Seconds for which that has been next to nothing.
    vec3 watched{0};
    std::array<vec3, 3> meanVelocities{}; // At each third of the neck.

    void disturb(float speed) { disturbance = std::max(disturbance, speed); }

    // A change of `value` since the last call, `dt` seconds ago, counts as a move of so many metres.
    void watch(vec3 value, float dt);

    // Metres that any joint may move in the next `dt` seconds.
    [[nodiscard]] float allowedMove(const Chain& chain, float dt) const;

    // Call it after each move.
    void note(const Chain& chain, const ChainPose& from, const ChainPose& to, float dt);

    static void fields(auto& self, auto&& visit) {
        visit("disturbance", self.disturbance);
        visit("undisturbed", self.undisturbed);
        visit("watched", self.watched);
        visit("mean_velocities", self.meanVelocities);
    }
};

} // namespace sinew
