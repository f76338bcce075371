#pragma once

#include "editor/commands/keys.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

// The keys of one or two commands, and a word or two on what they do now.
struct KeyHint {
    std::vector<Command> commands;
    std::string effect;
};

// Along the bottom of the picture: a mode's own hints, and then those for the camera and for takes.
void drawKeyHints(const Area& view, std::vector<KeyHint> hints, const Status& status);

} // namespace sinew
