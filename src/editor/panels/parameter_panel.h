#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// A control for every parameter of the scene, made from the parameter list.
class ParameterPanel {
public:
    // Draws into the current ImGui window.
    void draw(const PanelInput& input, Requests& requests);

    void focusSearch() { searchWantsFocus = true; }

private:
    std::string search;
    bool searchWantsFocus = false;
};

} // namespace sinew
