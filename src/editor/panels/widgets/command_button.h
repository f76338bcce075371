#pragma once

#include "editor/commands/request.h"

namespace sinew {

// A button that asks for a command. It is disabled while the command does not apply, and its tooltip has the command's
// help and shortcut. With no label it shows the command's name.
void commandButton(Command command, const Status& status, Requests& requests, const char* label = nullptr,
                   float width = 0);

} // namespace sinew
