#pragma once

#include "analysis/reach_map.h"
#include "analysis/solver_duel.h"
#include "editor/panels/request.h"
#include "editor/panels/widgets.h"

namespace sinew {

// The text over the picture: who drives, the recording light, the tally and the keys. It takes no input.
void drawHud(const Area& view, const Scene& scene, const Frame& frame, const Status& status);

// A score over each half of the picture.
void drawDuelScores(const Area& view, const std::array<DuelScore, 2>& scores);

void drawMapLegend(const Area& view, const ReachMap& map);

} // namespace sinew
