#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// Sets up a search for better parameters, and shows what it found.
class TunerPanel {
public:
    void draw(const PanelInput& input, Requests& requests); // Draws into the current ImGui window.

    std::optional<TuneResult> result;

private:
    void drawGoal(const PanelInput& input);
    void drawRanges(const PanelInput& input);
    void drawResult(Requests& requests);

    TuneJob job;
    std::vector<std::string>
        usualKeys; // The parameters suggested for the goal. The ranges are reset when these change.
    std::string search;
};

} // namespace sinew
