#pragma once

#include "hunt/hunt.h"

namespace sinew {

constexpr float stockNeckLength = 5.55F; // Metres. It is the built-in creature's, which the strike's defaults suit.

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

// The prey of one trial.
struct TrialPrey {
    vec3 meeting{0};  // Where it is heading, in actor space as it is at the click.
    vec3 fromBase{0}; // That point from the neck's base, when it gets there.
    vec3 velocity{0}; // World space.
    float radius = 0; // Metres within which the bite point must pass.
};

// Strikes by the scene's first creature, alone: on its ground if it has legs, and otherwise in open water. Any thread
// may run them. `params` are that actor's.
class HuntTrials {
public:
    HuntTrials(const Scene& whole, Selection selected); // Throws InputError if the scene has no creature.

    // Makes seeded strikes at prey that weaves. docs/neck.md gives the rules.
    [[nodiscard]] HuntReport run(const ActorParams& params, int strikes, std::uint64_t seed) const;

    // The prey of the first strike that `run` makes with this seed.
    [[nodiscard]] TrialPrey firstPrey(const ActorParams& params, std::uint64_t seed) const;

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
    float size = 1; // The neck's length, against the built-in creature's.
};

} // namespace sinew
