#pragma once

#include "render/draw_list.h"
#include "scene/frame.h"

namespace sinew {

// The picture of one frame. `seconds` only moves the water and the clouds.
DrawList drawListOf(const SandboxScene& scene, const Frame& frame, const Params& params, const Camera& camera,
                    double seconds);

// The scene's own actors as another frame has them, in see-through orange.
void addGhost(const SandboxScene& scene, const Frame& frame, DrawList& list);

} // namespace sinew
