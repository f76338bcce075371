#include "app/gui_backend.h"

#include "app/window.h"
#include "ui/theme.h"

#include <backends/imgui_impl_opengl3.h>

namespace sinew {
namespace {

void mapKeys(ImGuiIO& io) {
    for (const auto& [guiKey, key] :
         std::initializer_list<std::pair<int, int>>{{ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                    {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                    {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                                    {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                                    {ImGuiKey_Home, GLFW_KEY_HOME},
                                                    {ImGuiKey_End, GLFW_KEY_END},
                                                    {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                    {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                    {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                    {ImGuiKey_KeyPadEnter, GLFW_KEY_KP_ENTER},
                                                    {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                    {ImGuiKey_A, GLFW_KEY_A},
                                                    {ImGuiKey_C, GLFW_KEY_C},
                                                    {ImGuiKey_V, GLFW_KEY_V},
                                                    {ImGuiKey_X, GLFW_KEY_X},
                                                    {ImGuiKey_Y, GLFW_KEY_Y},
                                                    {ImGuiKey_Z, GLFW_KEY_Z}}) // Not Tab, which switches actor.
        io.KeyMap[guiKey] = key;
}

void feed(const Event& event, ImGuiIO& io) {
    using enum Event::Kind;
    const bool down = event.action != GLFW_RELEASE;
    if (event.kind == Move)
        io.MousePos = {event.amount.x, event.amount.y};
    else if (event.kind == Leave && !ImGui::IsAnyMouseDown())
        io.MousePos = {-FLT_MAX, -FLT_MAX};
    else if (event.kind == Wheel)
        io.MouseWheel += event.amount.y;
    else if (event.kind == Letter)
        io.AddInputCharacter(event.code);
    else if (event.kind == Button && event.code < ImGuiMouseButton_COUNT)
        io.MouseDown[event.code] = down;
    else if (event.kind == Key)
        io.KeysDown[event.code] = down;
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
}

} // namespace

GuiBackend::GuiBackend(const std::filesystem::path& font, float scale) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
    mapKeys(io);
    applyTheme(font, scale);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

GuiBackend::~GuiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void GuiBackend::queue(const Event& event) {
    waiting.push_back(event);
}

// ImGui looks at its input once a frame, and would miss a press and a release that fall in one. So a frame gets events
// only until one that it must see alone: a button, or a key other than a plain letter's.
void GuiBackend::feedEvents() {
    ImGuiIO& io = ImGui::GetIO();
    bool fedAny = false;
    while (!waiting.empty()) {
        const Event& event = waiting.front();
        const bool editingKey = event.code >= GLFW_KEY_ESCAPE && event.code < GLFW_KEY_LEFT_SHIFT;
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

bool GuiBackend::isInGesture() {
    return ImGui::IsAnyItemActive();
}

bool GuiBackend::hasPopup() {
    return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

} // namespace sinew
