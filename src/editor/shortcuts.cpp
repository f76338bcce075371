#include "editor/shortcuts.h"

#include "editor/window.h"

namespace sinew {
namespace {

using Bindings = std::map<int, Action>;

const Bindings withControl{{GLFW_KEY_O, Action::AskToOpen},
                           {GLFW_KEY_S, Action::AskToSave},
                           {GLFW_KEY_Q, Action::Quit},
                           {GLFW_KEY_F, Action::Search}};
const Bindings plain{{GLFW_KEY_R, Action::ToggleRecording}, {GLFW_KEY_T, Action::TogglePlayback},
                     {GLFW_KEY_P, Action::ToggleAutopilot}, {GLFW_KEY_0, Action::ToggleFreeCamera},
                     {GLFW_KEY_C, Action::ToggleDuel},      {GLFW_KEY_V, Action::ToggleStudy},
                     {GLFW_KEY_SPACE, Action::TogglePause}, {GLFW_KEY_ESCAPE, Action::BackToLive},
                     {GLFW_KEY_LEFT, Action::StepBack},     {GLFW_KEY_RIGHT, Action::StepForward},
                     {GLFW_KEY_B, Action::ToggleRig},       {GLFW_KEY_G, Action::ToggleEditor},
                     {GLFW_KEY_I, Action::MarkIn},          {GLFW_KEY_O, Action::MarkOut},
                     {GLFW_KEY_L, Action::TakeOver},        {GLFW_KEY_K, Action::SaveRecent},
                     {GLFW_KEY_M, Action::NextMap},         {GLFW_KEY_F3, Action::ToggleCosts},
                     {GLFW_KEY_F1, Action::ToggleHelp},     {GLFW_KEY_H, Action::TogglePanels},
                     {GLFW_KEY_X, Action::ToggleCapture},   {GLFW_KEY_DELETE, Action::DeletePoint}};

// Turn left, rise, and go forward.
const std::map<int, vec3> swimKeys{{GLFW_KEY_W, {0, 0, 1}},  {GLFW_KEY_S, {0, 0, -1}}, {GLFW_KEY_A, {1, 0, 0}},
                                   {GLFW_KEY_D, {-1, 0, 0}}, {GLFW_KEY_E, {0, 1, 0}},  {GLFW_KEY_Q, {0, -1, 0}}};

std::optional<Request> lookUp(const Bindings& bindings, int key) {
    return bindings.contains(key) ? std::optional<Request>(bindings.at(key)) : std::nullopt;
}

} // namespace

std::optional<Request> shortcutFor(const Event& key, const SceneSpec& scene, Selection selected, const Status& status,
                                   bool typing) {
    const bool repeats = key.action == GLFW_REPEAT && (key.code == GLFW_KEY_LEFT || key.code == GLFW_KEY_RIGHT);
    if (key.kind != Event::Kind::Key || (key.action != GLFW_PRESS && !repeats))
        return std::nullopt;
    if ((key.modifiers & GLFW_MOD_CONTROL) != 0 && !typing && (key.code == GLFW_KEY_Z || key.code == GLFW_KEY_Y))
        return key.code == GLFW_KEY_Y || (key.modifiers & GLFW_MOD_SHIFT) != 0 ? Action::Redo : Action::Undo;
    if ((key.modifiers & GLFW_MOD_CONTROL) != 0)
        return lookUp(withControl, key.code);
    if (typing || (key.modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0)
        return std::nullopt;
    const std::vector<CameraSpec>& cameras = scene.stances[selected.stance].cameras;
    if (key.code >= GLFW_KEY_1 && key.code <= GLFW_KEY_9 && key.code - GLFW_KEY_1 < std::ssize(cameras))
        return Setting{"camera", cameras[key.code - GLFW_KEY_1].name};
    if (key.code == GLFW_KEY_TAB && !status.playing)
        return Setting{"actor", scene.actors[(selected.actor + 1) % scene.actors.size()].name};
    return lookUp(plain, key.code);
}

vec3 SwimKeys::update(const Event& key, bool typing) {
    if (key.action == GLFW_RELEASE)
        held.erase(key.code);
    else if (key.action == GLFW_PRESS && !typing && (key.modifiers & GLFW_MOD_CONTROL) == 0 &&
             swimKeys.contains(key.code))
        held.insert(key.code);
    vec3 effort(0);
    for (const int code : held)
        effort += swimKeys.at(code);
    return effort;
}

} // namespace sinew
