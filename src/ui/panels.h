#pragma once

#include "analysis/solver_duel.h"
#include "take/playback.h"
#include "ui/file_dialog.h"
#include "ui/notices.h"
#include "ui/parameter_panel.h"

namespace sinew {

// What the panels show in one frame.
struct PanelInput {
    const Scene& scene;
    const Params& params;
    const Frame& frame;
    const Playback* playback; // Each of these three is null outside its mode.
    const SolverDuel* duel;
    const ClassicStudy* study;
    StudyCursor studyCursor;
    Status status;
};

// The whole interface, in a fixed layout round the picture.
struct Panels {
    std::vector<std::string> builtInScenes;
    FileDialog files;
    ParameterPanel parameters;
    Notices notices;
    Area view; // What the last `draw` left for the picture.

    Requests draw(const PanelInput& input);
};

} // namespace sinew
