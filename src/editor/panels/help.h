#pragma once

#include "editor/commands/keys.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

// Every key, over the middle of the picture.
void drawHelp(const Area& view, const Status& status);

// In the picture's corner, for a first run. Returns whether it was dismissed.
bool drawWelcome(const Area& view, const Status& status);

} // namespace sinew
