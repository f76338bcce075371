#pragma once

#include "editor/panels/widgets/widgets.h"
#include "runtime/stage_clock.h"

namespace sinew {

// Seconds by stage over a stretch of frames, and the ticks that it held.
struct StageCosts {
    std::array<double, namesOf(Stage{}).size()> seconds{};
    int frames = 0;
    int ticks = 0;
};

// Over the picture's left side.
void drawCostPanel(const Area& view, const StageCosts& costs);

} // namespace sinew
