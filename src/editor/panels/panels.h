#pragma once

#include "editor/panels/comparison_bar.h"
#include "editor/panels/editor.h"
#include "editor/panels/file_dialog.h"
#include "editor/panels/notices.h"
#include "editor/panels/parameter_panel.h"
#include "editor/panels/rig_panel.h"
#include "editor/panels/takes_panel.h"
#include "editor/panels/timeline.h"
#include "editor/panels/tuner_panel.h"

namespace sinew {

// The whole interface, in a fixed layout round the picture.
class Panels {
public:
    enum class Page { Parameters, Takes, Tuner };

    Panels(std::vector<std::string> sceneNames, FileDialog::Path takesFolder)
        : files(std::move(takesFolder)), builtInScenes(std::move(sceneNames)) {}

    Requests draw(const PanelInput& input);

    FileDialog files;
    ParameterPanel parameters;
    Editor editor;
    RigPanel rig;
    bool rigging = false; // Which of those two shows while the scene is edited.
    TakesPanel takes;
    TunerPanel tuner;
    Page page = Page::Parameters; // While the scene is not being edited.
    bool hidden = false;
    bool showsHelp = false;
    Notices notices;
    Area view; // What the last `draw` left for the picture.

private:
    void drawSide(const Area& area, const PanelInput& input, Requests& requests);
    void drawBars(const PanelInput& input, Requests& requests);

    std::vector<std::string> builtInScenes;
    Timeline timeline;
    ComparisonBar comparison;
    bool comparing = false;
};

} // namespace sinew
