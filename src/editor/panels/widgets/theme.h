#pragma once

#include <imgui.h>

#include <filesystem>
#include <glm/vec2.hpp>

namespace sinew {

constexpr ImU32 accentColour = IM_COL32(52, 148, 164, 255);
constexpr ImU32 alarmColour = IM_COL32(214, 66, 56, 255);
constexpr ImU32 keyColour = IM_COL32(255, 220, 110, 255);
constexpr ImU32 gridColour = IM_COL32(70, 84, 100, 255);
constexpr ImU32 plateColour = IM_COL32(16, 21, 28, 190); // Behind text that lies over the picture.

// The interface's scale for a window of this size. It grows on a 4K desktop that reports no scale of its own, and
// shrinks in a window too small for the panels.
float fittedScale(float displayScale, glm::ivec2 pixels);

// `scale` is the display's, 1 at 96 dots an inch.
void applyTheme(const std::filesystem::path& font, float scale);

// Sizes are given in lines of text, so that they follow the display's scale.
inline float em(float lines) {
    return lines * ImGui::GetFontSize();
}

} // namespace sinew
