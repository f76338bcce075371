#pragma once

#include "formats/file/files.h"

// The takes in one folder. These throw InputError.
namespace sinew {

// The newest first, with those whose recording never finished.
std::vector<Path> takesIn(const Path& folder);

// A name that is not in use, from the scene's and the time. The folder is made if need be.
Path newTakePath(const Path& folder, const std::string& sceneName);

// It replaces no file.
void renameTake(const Path& take, const std::string& name);
void deleteTake(const Path& take);

} // namespace sinew
