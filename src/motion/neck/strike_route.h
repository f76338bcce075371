#pragma once

#include "motion/neck/smooth/smooth_neck.h"
#include "motion/neck/strike.h"

namespace sinew {

// Rehearses a strike that has just begun, by the direct way and then by detours, and returns the first route on which
// the bite lands with the neck clear of every obstacle; the direct one if none does.
StrikeRoute planRoute(const NeckProblem& problem, const SmoothParams& smooth, const SmoothState& neck,
                      const StrikeParams& params, const StrikeInput& input, const StrikeState& strike);

} // namespace sinew
