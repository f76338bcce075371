#pragma once

#include "render/draw_list.h"
#include "scene/posed_frame.h"

namespace sinew {

// For each link in force, a line from its effector to a ring on the point that it follows.
void addLinkOverlay(const PosedFrame& posed, Overlay& overlay);

} // namespace sinew
