#pragma once

#include "editor/modes/mode.h"
#include "editor/panels/drop_prompt.h"
#include "editor/panels/parameter_panel.h"
#include "editor/panels/take/takes_panel.h"
#include "editor/panels/tuner_panel.h"
#include "editor/panels/widgets/file_dialog.h"
#include "editor/panels/widgets/notices.h"

namespace sinew {

// Arranges the menu bar, the side panel and the current mode's bars round the picture.
class Layout {
public:
    enum class Page { Parameters, Takes, Tuner };

    Layout(std::vector<std::string> sceneNames, FileDialog::Path takesFolder)
        : files(std::move(takesFolder)), builtInScenes(std::move(sceneNames)) {}

    // Returns what the user asked for in this frame.
    std::vector<Request> draw(Mode& mode, const PanelInput& input);

    FileDialog files;
    DropPrompt drops;
    ParameterPanel parameters;
    TakesPanel takes;
    TunerPanel tuner;
    Page page = Page::Parameters; // Of the side panel, unless the mode fills that.
    bool hidden = false;
    bool showsHelp = false;
    Notices notices;
    Area view; // What the last `draw` left for the picture.

private:
    void drawTabs(ModeKind mode, Requests& requests);
    void drawSide(const Area& area, Mode& mode, const PanelInput& input, Requests& requests);

    std::vector<std::string> builtInScenes;
    UndoGroup gesture; // Of the drag or the typing that is under way.
};

} // namespace sinew
