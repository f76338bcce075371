#pragma once

#include "analysis/reach_map.h"
#include "render/draw_list.h"

namespace sinew {

void addReachMap(const ReachMap& map, const Frame& frame, Overlay& overlay);

} // namespace sinew
