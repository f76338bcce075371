#pragma once

#include "cli/commands.h"
#include "editor/session.h"

namespace sinew {

// Opens a scene, a model or a take, as the options ask. Throws InputError.
Session openSession(const WindowOptions& options, Warnings& warnings);

} // namespace sinew
