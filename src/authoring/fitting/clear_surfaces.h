#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// The scene with the points of its first actor's hand surfaces moved out of that actor's own flesh. The actor reaches
// for each, since where its head and belly are depends on how it leans. Surfaces that work on props stay on them.
std::shared_ptr<const SandboxScene> withSurfacesClearOfFlesh(const SandboxScene& scene);

} // namespace sinew
