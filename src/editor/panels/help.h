#pragma once

#include "editor/panels/widgets.h"

namespace sinew {

// Every key, over the middle of the picture.
void drawHelp(const Area& view);

// In the picture's corner, for a first run. Returns whether it was dismissed.
bool drawWelcome(const Area& view);

} // namespace sinew
