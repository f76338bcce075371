#pragma once

#include "model/model.h"
#include "sandbox/sandbox_spec.h"

namespace sinew {

// Gives the creature in `scene` joint limits, surfaces within its reach, and `bait`, a model's path, to strike at.
void addNeckStance(const Model& model, const std::string& bait, SandboxSpec& scene);

// A `neck.limit` in degrees that lets a chain of this many bones curl well round.
float jointLimitFor(size_t bones);

} // namespace sinew
