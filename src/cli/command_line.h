#pragma once

#include "cli/commands.h"

namespace sinew {

// Runs the command that the arguments name, or `runWindow` without one, and returns the exit status.
int runCommandLine(int argc, char** argv, int (*runWindow)(const WindowOptions&));

} // namespace sinew
