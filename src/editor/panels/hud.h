#pragma once

#include "analysis/reach_map.h"
#include "analysis/solver_duel.h"
#include "editor/panels/key_hints.h"
#include "editor/panels/panel_input.h"

namespace sinew {

// What a mode says over the picture.
struct Hud {
    std::string headline;
    std::vector<KeyHint> hints;
    bool showsTally = true; // Of hits and misses, in a scene with a creature.
};

// Draws that, and the recording light. It takes no input.
void drawHud(const Area& view, const Hud& hud, const PanelInput& input);

// A score over each half of the picture.
void drawDuelScores(const Area& view, const std::array<DuelScore, 2>& scores);

void drawMapLegend(const Area& view, const ReachMap& map);

} // namespace sinew
