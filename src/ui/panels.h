#pragma once

#include "ui/comparison_bar.h"
#include "ui/editor.h"
#include "ui/file_dialog.h"
#include "ui/notices.h"
#include "ui/parameter_panel.h"
#include "ui/rig_panel.h"
#include "ui/takes_panel.h"
#include "ui/timeline.h"
#include "ui/tuner_panel.h"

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
