#pragma once

#include "scene/world.h"

namespace sinew {

struct HuntReport {
    int strikes = 0;
    int hits = 0;
    std::optional<float> medianSeconds; // From the click to the hit.
    float worstBendDegrees = 0;         // Of any joint from the base pose, at any tick.
    int selfIntersections = 0;          // Trials in which the neck went over a centimetre into itself or the body.
    double totalSeconds = 0;            // Of the hits.
    double totalMiss = 0;               // Metres by which the others went wide.
    double totalCurlDegrees = 0;        // Each trial's greatest sum of the joints' swings.
};

// Strikes by the scene's first creature, alone in open water. Any thread may run them.
class Hunt {
public:
    Hunt(const Scene& scene, Selection selected); // Throws InputError if the scene has no creature.

    // Seeded, while it swims, at prey that weaves. docs/neck.md gives the rules.
    [[nodiscard]] HuntReport run(const Params& params, int strikes, std::uint64_t seed) const;

    // From rest, at prey that keeps still at a point of actor space. Nothing if it is out of range, or is missed.
    [[nodiscard]] std::optional<float> secondsToBite(const Params& params, vec3 point) const;

private:
    [[nodiscard]] World startWith(const Params& params) const;

    std::shared_ptr<const Scene> water;
    World settled;
};

inline HuntReport runHuntTrials(const Scene& scene, const Params& params, int strikes, std::uint64_t seed) {
    return Hunt(scene, params.selected).run(params, strikes, seed);
}

} // namespace sinew
