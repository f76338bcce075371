#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// A control for every parameter of the scene, made from the parameter list. They show and change the values of
// one scope at a time: the scene's, an actor's or a part's.
class ParameterPanel {
public:
    // Draws into the current ImGui window.
    void draw(const PanelInput& input, Requests& requests);

    void focusSearch() { searchWantsFocus = true; }

private:
    void drawScopes(const PanelInput& input);

    Scope scope;
    std::string search;
    bool searchWantsFocus = false;
};

} // namespace sinew
