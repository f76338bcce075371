#pragma once

#include "app/session.h"
#include "cli/commands.h"

namespace sinew {

// Opens a scene, a model or a take, as the options ask. Throws InputError.
Session openSession(const WindowOptions& options, Warnings& warnings);

} // namespace sinew
