#include "app/shortcuts.h"

#include "app/window.h"

namespace sinew {
namespace {

using Bindings = std::map<int, Action>;

const Bindings withControl{{GLFW_KEY_O, Action::AskToOpen},
                           {GLFW_KEY_S, Action::AskToSave},
                           {GLFW_KEY_Q, Action::Quit},
                           {GLFW_KEY_F, Action::Search}};
const Bindings plain{{GLFW_KEY_R, Action::ToggleRecording},
                     {GLFW_KEY_T, Action::TogglePlayback},
                     {GLFW_KEY_P, Action::ToggleAutopilot},
                     {GLFW_KEY_0, Action::ToggleFreeCamera}};
const Bindings inPlayback{{GLFW_KEY_SPACE, Action::TogglePause}, {GLFW_KEY_ESCAPE, Action::TogglePlayback}};

std::optional<Request> lookUp(const Bindings& bindings, int key) {
    return bindings.contains(key) ? std::optional<Request>(bindings.at(key)) : std::nullopt;
}

} // namespace

std::optional<Request> shortcutFor(const Event& key, const SceneSpec& scene, Selection selected, const Status& status,
                                   bool typing) {
    if (key.kind != Event::Kind::Key || key.action != GLFW_PRESS)
        return std::nullopt;
    if ((key.modifiers & GLFW_MOD_CONTROL) != 0)
        return lookUp(withControl, key.code);
    if (typing || (key.modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0)
        return std::nullopt;
    const std::vector<CameraSpec>& cameras = scene.stances[selected.stance].cameras;
    if (key.code >= GLFW_KEY_1 && key.code <= GLFW_KEY_9 && key.code - GLFW_KEY_1 < std::ssize(cameras))
        return Setting{"camera", cameras[key.code - GLFW_KEY_1].name};
    if (key.code == GLFW_KEY_TAB && !status.playing)
        return Setting{"actor", scene.actors[(selected.actor + 1) % scene.actors.size()].name};
    return lookUp(status.playing && inPlayback.contains(key.code) ? inPlayback : plain, key.code);
}

} // namespace sinew
