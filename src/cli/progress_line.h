#pragma once

#include "take/task.h"

#include <string_view>

namespace sinew {

// Runs long work with a percentage on standard error, if that is a terminal. Ctrl+C cancels it, and then this throws
// Cancelled.
void runWithProgress(std::string_view label, const std::function<void(Progress&)>& work);

} // namespace sinew
