#pragma once

#include "cli/commands.h"
#include "editor/session/session.h"

namespace sinew {

struct OpenedSource {
    std::string source;
    Session session;
    Warnings warnings;
    std::shared_ptr<const Take> take; // If the source is a take.
    std::vector<Setting> takeChanges; // To try on it.
};

// Opens a scene, a model or a take, as the options ask. Throws InputError.
OpenedSource openSession(const WindowOptions& options);

} // namespace sinew
