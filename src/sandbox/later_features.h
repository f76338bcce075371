#pragma once

#include "sandbox/params.h"
#include "sandbox/sandbox_spec.h"

// Motion that the first release lacked. Each has a parameter whose 0 turns it wholly off, so that older scenes and
// takes move as they always did.
namespace sinew {

// The default tuning, with those off that are off in `opening`.
Params defaultsWithFeaturesOf(const Params& opening);

// Turns off those that the scene does not mention.
void turnOffLaterFeatures(SandboxSpec& scene);

} // namespace sinew
