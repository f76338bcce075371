#pragma once

#include "sim/parameter_list.h"

#include <variant>

namespace sinew {

enum class Action {
    AskToOpen,
    AskToSave,
    Quit,
    ToggleRecording,
    TogglePlayback,
    TogglePause,
    ToggleAutopilot,
    ToggleFreeCamera,
    Search,
};

struct OpenRequest {
    std::string source; // A built-in scene, or a scene, model or take file.
};

struct SaveRequest {
    std::string path;
};

struct SeekRequest {
    double seconds = 0;
};

// What a panel or a key asks for. Panels own no simulation state; the app carries these out.
using Request = std::variant<Action, Setting, OpenRequest, SaveRequest, SeekRequest>;
using Requests = std::vector<Request>;

// What the app is doing, for the panels to show.
struct Status {
    std::optional<double> recordedSeconds; // While recording.
    bool hasTake = false;
    bool playing = false;
    bool autopilotHeld = false;
    bool steering = false;
    bool freeCamera = false;
};

} // namespace sinew
