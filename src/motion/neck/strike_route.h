#pragma once

#include "motion/neck/smooth/smooth_neck.h"
#include "motion/neck/strike.h"

#include <optional>

namespace sinew {

constexpr int routeCount = 17; // The direct way, and then detours.

// Rehearses a strike that has just begun by one of the routes, and returns it if no obstacle spoils it. That costs as
// much as some twenty ticks of the neck, so a game should try one route a tick.
std::optional<StrikeRoute> tryRoute(int index, const NeckProblem& problem, const SmoothParams& smooth,
                                    const SmoothState& neck, const StrikeParams& params, const StrikeInput& input,
                                    const StrikeState& strike);

// Tries them all at once, and returns the first that serves; the direct one if none does.
StrikeRoute planRoute(const NeckProblem& problem, const SmoothParams& smooth, const SmoothState& neck,
                      const StrikeParams& params, const StrikeInput& input, const StrikeState& strike);

} // namespace sinew
