#pragma once

#include "sim/world.h"

namespace sinew {

struct HuntReport {
    int strikes = 0;
    int hits = 0;
    std::optional<float> medianSeconds; // From the click to the hit.
    float worstBendDegrees = 0;         // Of any joint from the base pose, at any tick.
    int selfIntersections = 0;          // Trials in which the neck went over a centimetre into itself or the body.
};

// Seeded strikes by the scene's first creature, swimming in open water, at prey that weaves. docs/neck.md gives the
// rules. Throws InputError if the scene has no creature.
HuntReport runHuntTrials(const Scene& scene, const Params& params, int strikes, std::uint64_t seed);

} // namespace sinew
