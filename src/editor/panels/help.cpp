#include "editor/panels/help.h"

#include <array>

namespace sinew {
namespace {

// A line with no key is a heading.
using HelpColumn = std::vector<std::pair<std::string_view, std::string_view>>;

const std::array<HelpColumn, 2> helpColumns{{
    {{"", "Play"},
     {"Mouse, stick", "Move the target"},
     {"Click, A button", "Strike"},
     {"WASD, E, Q", "Swim, rise, dive"},
     {"Tab", "Drive the next actor"},
     {"P", "Stay on autopilot"},
     {"X", "Capture the pointer"},
     {"", "Look"},
     {"1 to 9, 0", "Camera angle, free camera"},
     {"Right drag, wheel", "Orbit, zoom"},
     {"Middle drag", "Pan"},
     {"H", "Hide the panels"},
     {"M", "Reach map"},
     {"C, V", "Compare, study the solvers"},
     {"F3", "Cost of a frame"}},
    {{"", "Takes"},
     {"R", "Record, then play"},
     {"K", "Save the last two minutes"},
     {"T, Esc", "Last take, back to live"},
     {"Space, ← →", "Pause, step"},
     {"I, O", "Loop from, to here"},
     {"L", "Take over from here"},
     {"", "Change"},
     {"G", "Edit surfaces and stances"},
     {"B", "Correct the rig"},
     {"Ctrl+F", "Find a parameter"},
     {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
     {"Ctrl+O, Ctrl+S", "Open, save"},
     {"Ctrl+Q", "Quit"},
     {"F1", "Close this"}},
}};

} // namespace

void drawHelp(const Area& view) {
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const vec2 size(em(42), em(21));
    const vec2 corner = glm::round(glm::max((fromGui(view.min) + fromGui(view.max) - size) / 2.0F, 0.0F));
    canvas.AddRectFilled(toGui(corner), toGui(corner + size), IM_COL32(16, 21, 28, 240), em(0.5F));
    for (size_t column = 0; column < helpColumns.size(); ++column) {
        vec2 at = corner + vec2(em(1.2F + 20.5F * static_cast<float>(column)), em(0.3F));
        for (const auto& [key, effect] : helpColumns[column]) {
            at.y += key.empty() ? em(0.5F) : 0;
            drawText(canvas, toGui(at), IM_COL32(255, 220, 110, 255), key);
            drawText(canvas, toGui(at + vec2(key.empty() ? 0 : em(8.2F), 0)),
                     key.empty() ? IM_COL32(110, 220, 235, 255) : IM_COL32_WHITE, effect);
            at.y += em(1.25F);
        }
    }
}

bool drawWelcome(const Area& view) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.35F));
    beginFixedWindow("welcome",
                     {{view.max.x - em(17), view.max.y - em(13.4F)}, {view.max.x - em(0.5F), view.max.y - em(4.4F)}});
    ImGui::PopStyleVar();
    showWrapped("Move the mouse over the picture.");
    showWrapped("Press R, make a gesture, and press R again. Every slider then replays it your way.");
    showWrapped("Drop in a glTF model to use your own. F1 lists the keys.");
    const bool dismissed = ImGui::Button("Got it");
    ImGui::End();
    return dismissed;
}

} // namespace sinew
