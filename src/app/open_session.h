#pragma once

#include "app/session.h"
#include "cli/commands.h"

namespace sinew {

// Opens a scene, a model or a take, as the options ask. Throws InputError.
Session openSession(const WindowOptions& options, Warnings& warnings);

// A name in the takes folder that is not in use. It makes the folder. Throws InputError.
Path newTakePath(const std::string& sceneName);

} // namespace sinew
