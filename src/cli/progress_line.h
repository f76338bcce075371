#pragma once

#include "take/task.h"

#include <string_view>

namespace sinew {

// Runs work with a percentage on standard error, if that is a terminal. Ctrl+C or SIGTERM makes the next
// Progress::report throw Cancelled. Commands write their files only inside this, so that a signal leaves no part file.
void runWithProgress(std::string_view label, const std::function<void(Progress&)>& work);

} // namespace sinew
