#pragma once

#include "analysis/classic_study.h"
#include "analysis/tuner.h"
#include "editor/panels/preferences.h"
#include "scene/scene_edit.h"
#include "take/playback.h"

#include <variant>

namespace sinew {

enum class Action {
    AskToOpen,
    AskToSave,
    AskToExportHeader,
    Quit,
    ToggleCosts,
    ToggleHelp,
    TogglePanels,
    ToggleCapture,
    NextMap,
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
    ToggleEditor,
    ToggleRig,
    DeletePoint,
    MarkIn,
    MarkOut,
    TakeOver,
    KeepChanges,
    TryLiveValues,
    SaveResult,
    DiscardChanges,
    SaveRecent,
    ShowTakes,
    CancelJob,
    Undo,
    Redo,
    RestoreUnsaved,
    DiscardUnsaved,
};

struct OpenRequest {
    std::string source; // A built-in scene, or a scene, model or take file.
};

struct SaveRequest {
    std::string path;
};

struct TakeRequest {
    enum class Kind { Play, Rename, Delete };

    Kind kind = Kind::Play;
    std::filesystem::path path;
    std::string name; // The new one.
};

struct ExportRequest {
    std::string path; // Its extension says what to write.
    int keysPerSecond = 60;
    bool loop = false;
};

struct CursorRequest {
    vec2 cursor{0.5F}; // Control space.
};

struct RigEdit {
    // What is worked out again. Each includes those before it: then colliders, then facing and scale.
    enum class Refit { None, Stances, Measurements, Everything };

    ActorSpec actor;
    int index = 0;
    Refit refit = Refit::None;
};

// What a panel or a key asks for. Panels own no simulation state; the app carries these out.
using Request = std::variant<Action, Setting, OpenRequest, SaveRequest, Playback, TakeRequest, ExportRequest,
                             StudyCursor, CursorRequest, SceneEdit, RigEdit, TuneJob, Preferences>;
using Requests = std::vector<Request>;

struct JobStatus {
    std::string label;
    float share = 0;
};

// What the app is doing, for the panels to show.
struct Status {
    std::optional<double> recordedSeconds; // While recording.
    bool hasTake = false;
    bool playing = false;
    bool takeDiffers = false; // In its parameters, from the live scene.
    bool autopilotHeld = false;
    bool steering = false;
    bool freeCamera = false;
    bool hasCreature = false;
    bool duelling = false;
    bool studying = false;
    bool paused = false;
    bool editing = false;
    bool rigging = false; // Editing, in the rig panel.
    int sceneVersion = 0; // It changes whenever the live scene does.
    bool timing = false;
    bool captured = false;
    bool canUndo = false;
    bool canRedo = false;
    std::optional<std::string> unsavedScene; // Describes one that can be restored.
    std::optional<std::string> reading;      // The file that is being opened.
    std::vector<std::string> recentFiles;
    std::string takeName;
    std::optional<JobStatus> job;
    Preferences preferences;
};

} // namespace sinew
