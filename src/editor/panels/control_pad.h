#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// Control space as a square, with the cursor and its trail. A drag on it moves the cursor.
void drawControlPad(float sidePixels, const PanelInput& input, Requests& requests);

} // namespace sinew
