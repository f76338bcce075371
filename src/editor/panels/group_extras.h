#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// The presets, plots and editors that stand above a group's sliders.
void drawGroupExtras(std::string_view group, const PanelInput& input, Requests& requests);

} // namespace sinew
