#pragma once

#include "editor/panels/widgets/theme.h"
#include "motion/core/math.h"

#include <string>
#include <vector>

namespace sinew {

inline vec2 fromGui(ImVec2 v) {
    return {v.x, v.y};
}

inline ImVec2 toGui(vec2 v) {
    return {v.x, v.y};
}

// Pixels from the window's top left.
struct Area {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] ImVec2 size() const { return {max.x - min.x, max.y - min.y}; }
    [[nodiscard]] bool contains(float x, float y) const { return x >= min.x && x < max.x && y >= min.y && y < max.y; }
};

// Each shrinks `area` by a bar with room for this many rows of widgets, and returns the bar.
Area cutRowsFromTop(Area& area, float rows);
Area cutRowsFromBottom(Area& area, float rows);

// A window that fills `area` and cannot be moved. End it with ImGui::End.
void beginFixedWindow(const char* id, const Area& area);

// A clear window over the picture, whose last item is a button that fills it. Returns whether the mouse is on that.
bool beginPictureWindow(const Area& view);

// These show text as it is. ImGui's own labels would read "##" in a user's name as an id, and "%" as a format.
ImVec2 sizeOfText(std::string_view text, float wrapWidth = 0);
void showText(std::string_view text);
void showWrapped(std::string_view text);
void showDimText(std::string_view text);
void drawText(ImDrawList& canvas, ImVec2 at, ImU32 colour, std::string_view text, float wrapWidth = 0);
bool chip(int id, std::string_view text, bool selected);
bool listRow(int id, std::string_view text, bool selected, ImU32 selectedColour = accentColour);
bool menuRow(int id, std::string_view text);

bool isEscapePressed();

// A bar that is filled up to its value, since a knob would hide the number. `format` is printf's, and rounds the value.
enum class Spacing { Even, ByRatio };
bool barSlider(const char* id, float& value, vec2 range, const std::string& format, Spacing spacing = Spacing::Even);

// A tooltip for the last widget, which opens beside that widget's panel and so covers none of it.
void beginTooltip();
void endTooltip();
void showTooltip(std::string_view text);

// Shows one while the mouse rests on the last widget.
void explainOnHover(std::string_view text);

// A button with a tooltip.
bool helpedButton(const char* label, const char* help, float width = 0);

// A wrapping row of chips: small buttons, of which one may be highlighted. Returns the one that was pressed, or -1.
int chips(const std::vector<std::string>& names, int selected);

// One of `names`, with a list of them all when it is clicked. Returns the one that was chosen, or -1.
int dropDown(const char* id, const std::vector<std::string>& names, int selected);

// Text on a rounded background, over the picture. `pivot`, 0 to 1 across that background, is placed at `at`.
Area drawPlate(ImVec2 at, ImVec2 pivot, ImU32 colour, std::string_view text, float wrapWidth = 0);

} // namespace sinew
