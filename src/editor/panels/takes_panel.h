#pragma once

#include "editor/panels/file_dialog.h"
#include "editor/panels/panel_input.h"

namespace sinew {

// Recording, exports, and the list of the user's takes.
class TakesPanel {
public:
    void draw(const PanelInput& input, FileDialog& files, Requests& requests); // Into the window that is open.

    std::vector<std::filesystem::path> takes; // The newest first.

private:
    void drawExports(const PanelInput& input, FileDialog& files);
    void drawList(Requests& requests);

    ExportRequest options;
    std::filesystem::path selected;
    std::string name;
    bool confirming = false; // Its deletion.
};

} // namespace sinew
