#pragma once

#include "editor/commands/preferences.h"
#include "formats/file/files.h"

namespace sinew {

// If the file cannot be read, it adds a warning and returns the defaults.
Preferences readPreferences(const Path& path, Warnings& warnings);
void writePreferences(const Preferences& preferences, const Path& path); // Throws InputError.

} // namespace sinew
