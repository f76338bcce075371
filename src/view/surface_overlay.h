#pragma once

#include "analysis/history.h"
#include "render/draw_list.h"

namespace sinew {

// The driven actor's surface and cursor, its reach, and whichever of its rail and spline is in use.
void addSurfaceOverlay(const SandboxScene& scene, const Frame& frame, const Params& params, Overlay& overlay);

// These take points in actor space, and `root` puts them in the world.
void addCurve(const Curve& curve, const Transform& root, vec4 colour, Overlay& overlay);
void addTrail(const History& history, const Transform& root, Overlay& overlay);

} // namespace sinew
