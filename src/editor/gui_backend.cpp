#include "editor/gui_backend.h"

#include "editor/panels/widgets/cjk_glyphs.h"
#include "editor/panels/widgets/theme.h"
#include "editor/window.h"

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <map>
#include <utility>

namespace sinew {
namespace {

constexpr const char* glslVersion = "#version 330 core";

// By symbol, so that Ctrl+A in a text field follows the layout too. Tab is left out: it is a command.
const std::map<int, decltype(ImGuiKey_A)> guiKeys{{GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                                  {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                                  {GLFW_KEY_UP, ImGuiKey_UpArrow},
                                                  {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
                                                  {GLFW_KEY_HOME, ImGuiKey_Home},
                                                  {GLFW_KEY_END, ImGuiKey_End},
                                                  {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                                  {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                                  {GLFW_KEY_ENTER, ImGuiKey_Enter},
                                                  {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
                                                  {GLFW_KEY_A, ImGuiKey_A},
                                                  {GLFW_KEY_C, ImGuiKey_C},
                                                  {GLFW_KEY_V, ImGuiKey_V},
                                                  {GLFW_KEY_X, ImGuiKey_X},
                                                  {GLFW_KEY_Y, ImGuiKey_Y},
                                                  {GLFW_KEY_Z, ImGuiKey_Z}};

void feed(const Event& event, ImGuiIO& io) {
    using enum Event::Kind;
    const bool down = event.action != GLFW_RELEASE;
    const bool left = event.kind == Leave && !ImGui::IsAnyMouseDown();
    const bool isButton = event.kind == Button && event.code < ImGuiMouseButton_COUNT;
    const int key = event.kind != Key ? 0 : event.code == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : event.symbol;
    const bool isControl = key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL;
    const bool isShift = key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT;
    if (event.kind == Character)
        io.AddInputCharacter(event.code);
#if IMGUI_VERSION_NUM >= 18900
    if (event.kind == Move || left)
        io.AddMousePosEvent(left ? -FLT_MAX : event.amount.x, left ? -FLT_MAX : event.amount.y);
    else if (event.kind == Wheel)
        io.AddMouseWheelEvent(0, event.amount.y);
    else if (isButton)
        io.AddMouseButtonEvent(event.code, down);
    else if (isControl || isShift || guiKeys.contains(key))
        io.AddKeyEvent(isControl ? ImGuiMod_Ctrl : isShift ? ImGuiMod_Shift : guiKeys.at(key), down);
#else
    if (event.kind == Move || left)
        io.MousePos = left ? ImVec2(-FLT_MAX, -FLT_MAX) : ImVec2(event.amount.x, event.amount.y);
    else if (event.kind == Wheel)
        io.MouseWheel += event.amount.y;
    else if (isButton)
        io.MouseDown[event.code] = down;
    else if (isControl || isShift)
        (isControl ? io.KeyCtrl : io.KeyShift) = down;
    else if (guiKeys.contains(key))
        io.KeysDown[io.KeyMap[guiKeys.at(key)] = key] = down;
#endif
}

} // namespace

GuiBackend::GuiBackend(std::filesystem::path font) : fontFile(std::move(font)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return glfwGetClipboardString(nullptr); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        glfwSetClipboardString(nullptr, text);
    };
#else
    io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
#endif
    ImGui_ImplOpenGL3_Init(glslVersion);
}

GuiBackend::~GuiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void GuiBackend::setScale(float wanted) {
    if (std::exchange(scale, wanted) == wanted && !hasNewGlyphs())
        return;
    // Restart the whole backend: ImGui 1.86 remembers the sizes of buffers that it has deleted.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetStyle() = {};
    applyTheme(fontFile, scale);
    ImGui_ImplOpenGL3_Init(glslVersion);
}

void GuiBackend::queue(const Event& event) {
    waiting.push_back(event);
}

// ImGui samples its input once a frame, and would miss a press and a release that fall in one. So each mouse button
// event gets a frame to itself, as does each editing key or Ctrl key event. Other events are fed in batches.
void GuiBackend::feedEvents() {
    ImGuiIO& io = ImGui::GetIO();
    bool fedAny = false;
    while (!waiting.empty()) {
        const Event& event = waiting.front();
        const bool editingKey = wantsKeys() && event.code >= GLFW_KEY_ESCAPE && event.code < GLFW_KEY_LEFT_SHIFT;
        const bool alone =
            event.kind == Event::Kind::Button ||
            (event.kind == Event::Kind::Key && event.action != GLFW_REPEAT && (editingKey || io.KeyCtrl));
        if (alone && fedAny)
            return;
        feed(event, io);
        waiting.pop_front();
        if (alone)
            return;
        fedAny = true;
    }
}

void GuiBackend::beginFrame(vec2 pixels, double frameSeconds) {
    feedEvents();
    ImGui::GetIO().DisplaySize = {pixels.x, pixels.y};
    ImGui::GetIO().DeltaTime = std::clamp(static_cast<float>(frameSeconds), 1e-4F, 1.0F);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void GuiBackend::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool GuiBackend::wantsKeys() {
    return ImGui::GetIO().WantTextInput || hasPopup();
}

bool GuiBackend::hasPopup() {
    return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

} // namespace sinew
