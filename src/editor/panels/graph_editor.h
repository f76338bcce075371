#pragma once

#include "editor/commands/request.h"

namespace sinew {

// The polar autopilot's three channels, with keys to drag up and down and a line where each is now.
void drawGraphEditor(float heightPixels, const AutopilotParams& params, const Scope& scope, const AutopilotState& state,
                     Requests& requests);

} // namespace sinew
