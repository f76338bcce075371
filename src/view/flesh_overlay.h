#pragma once

#include "render/draw_list.h"
#include "scene/posed_frame.h"

namespace sinew {

// The points at which an actor's flesh meets another's, or a solid prop. A frame does not store its touches, so they
// are found from where the capsules are. World space.
std::vector<vec3> touchPoints(const PosedFrame& posed);

// Every actor's flesh, the solid props, and a mark on each of those points.
void addFleshOverlay(const PosedFrame& posed, Overlay& overlay);

} // namespace sinew
