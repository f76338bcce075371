#pragma once

#include "hunt/hunt.h"

namespace sinew {

struct HuntReport {
    int strikes = 0;
    int hits = 0;
    std::optional<float> medianSeconds; // From the click to the hit.
    float worstBendDegrees = 0;         // Of any joint from the base pose, at any tick.
    int selfIntersections = 0;          // Trials in which the neck went over a centimetre into itself or the body.
    double totalSeconds = 0;            // From click to hit, summed over the hits.
    double totalMiss = 0;               // Metres, summed over the misses.
    double totalCurlDegrees = 0;        // Each trial's greatest sum of the joints' swings.
};

// Strikes by the scene's first creature, alone in open water. Any thread may run them. `params` are that actor's.
class HuntTrials {
public:
    HuntTrials(const Scene& whole, Selection selected); // Throws InputError if the scene has no creature.

    // Makes seeded strikes, while the creature swims, at prey that weaves. docs/neck.md gives the rules.
    [[nodiscard]] HuntReport run(const ActorParams& params, int strikes, std::uint64_t seed) const;

    // Times a strike from rest at still prey, at a point in actor space. Nothing if it is out of range or is missed.
    [[nodiscard]] std::optional<float> secondsToBite(const ActorParams& params, vec3 point) const;

private:
    // The creature, and one prey that a trial moves.
    struct Water {
        World world;
        HuntState hunt;
    };
    class Trial;

    void tick(vec2 cursor, vec3 travel, bool click, Water& water) const;

    Scene scene;
    Hunt hunt;
    Water settled;
};

} // namespace sinew
