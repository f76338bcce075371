#pragma once

#include "editor/panels/panel_input.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

// Opens a file that is dropped on the window. If it is a model and lands on an actor, it first asks whether the model
// is to be opened or only its clips are wanted.
class DropPrompt {
public:
    void drop(const std::string& file) { arrived = file; }
    void draw(const Area& view, const PanelInput& input, Requests& requests);

private:
    std::optional<std::string> arrived;
    std::string path;
    std::string actor;
};

} // namespace sinew
