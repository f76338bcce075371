#pragma once

#include "editor/commands/preferences.h"
#include "formats/file/files.h"

namespace sinew {

// A file that cannot be read is a warning, and the defaults.
Preferences readPreferences(const Path& path, Warnings& warnings);
void writePreferences(const Preferences& preferences, const Path& path); // Throws InputError.

} // namespace sinew
