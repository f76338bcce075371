#pragma once

#include "cli/commands.h"

namespace sinew {

// Opens the window, and returns the exit status once it is closed. Throws InputError and GraphicsError.
int runWindow(const WindowOptions& options);

} // namespace sinew
