#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

std::string rigSummary(const Actor& actor);

// What was found in an actor's model and what was assumed of it, a line for each.
std::vector<std::string> rigReport(const SandboxScene& scene, int index);

} // namespace sinew
