#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// The scene's parameters, limits and surfaces as a C++ header, for a game that links sinew::motion. Every float is
// written so that it reads back to the bit.
std::string tuningHeader(const SandboxScene& scene, const Params& params, std::string_view space);

} // namespace sinew
