#pragma once

#include "io/files.h"
#include "ui/preferences.h"

namespace sinew {

// A file that cannot be read is a warning, and the defaults.
Preferences readPreferences(const Path& path, Warnings& warnings);
void writePreferences(const Preferences& preferences, const Path& path); // Throws InputError.

} // namespace sinew
