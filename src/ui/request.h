#pragma once

#include "analysis/classic_study.h"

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
    ToggleDuel,
    ToggleStudy,
    StepBack,
    StepForward,
    BackToLive,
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
using Request = std::variant<Action, Setting, OpenRequest, SaveRequest, SeekRequest, StudyCursor>;
using Requests = std::vector<Request>;

// What the app is doing, for the panels to show.
struct Status {
    std::optional<double> recordedSeconds; // While recording.
    bool hasTake = false;
    bool playing = false;
    bool autopilotHeld = false;
    bool steering = false;
    bool freeCamera = false;
    bool hasCreature = false;
    bool duelling = false;
    bool studying = false;
};

} // namespace sinew
