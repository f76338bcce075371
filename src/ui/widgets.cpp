#include "ui/widgets.h"

#include <cmath>

namespace sinew {

void beginFixedWindow(const char* id, const Area& area) {
    ImGui::SetNextWindowPos(area.min);
    ImGui::SetNextWindowSize(area.size());
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

ImVec2 sizeOfText(std::string_view text, float wrapWidth) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrapWidth);
}

void showText(std::string_view text) {
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

void showWrapped(std::string_view text) {
    ImGui::PushTextWrapPos(0);
    showText(text);
    ImGui::PopTextWrapPos();
}

void showDimText(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    showText(text);
    ImGui::PopStyleColor();
}

void drawText(ImDrawList& canvas, ImVec2 at, ImU32 colour, std::string_view text, float wrapWidth) {
    canvas.AddText(nullptr, 0, at, colour, text.data(), text.data() + text.size(), wrapWidth);
}

bool chip(int id, std::string_view text, bool selected) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Button, selected ? accentColour : ImGui::GetColorU32(ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, selected ? accentColour : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    const bool pressed = ImGui::Button("##chip", {sizeOfText(text).x + 2 * padding.x, 0});
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    drawText(*ImGui::GetWindowDrawList(), {at.x + padding.x, at.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
             text);
    return pressed;
}

bool listRow(int id, std::string_view text, bool selected) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(id);
    const bool pressed = ImGui::Selectable(
        "##row", selected, ImGuiSelectableFlags_DontClosePopups | ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopID();
    drawText(*ImGui::GetWindowDrawList(), at, ImGui::GetColorU32(ImGuiCol_Text), text);
    return pressed;
}

bool menuRow(int id, std::string_view text) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(id);
    const bool pressed = ImGui::Selectable("##row", false, 0, sizeOfText(text));
    ImGui::PopID();
    drawText(*ImGui::GetWindowDrawList(), at, ImGui::GetColorU32(ImGuiCol_Text), text);
    return pressed;
}

bool beginPictureWindow(const Area& view) {
    ImGui::SetNextWindowBgAlpha(0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    beginFixedWindow("picture", view);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("picture", toGui(glm::max(fromGui(view.size()), 1.0F)));
    return ImGui::IsItemHovered();
}

bool isEscapePressed() {
#if IMGUI_VERSION_NUM >= 18900
    return ImGui::IsKeyPressed(ImGuiKey_Escape);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#endif
}

bool helpedButton(const char* label, const char* help, float width) {
    const bool pressed = ImGui::Button(label, {width, 0});
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive())
        ImGui::SetTooltip("%s", help);
    return pressed;
}

int chips(const std::vector<std::string>& names, int selected) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    int pressed = -1;
    ImGui::PushID(names.empty() ? "" : names[0].c_str());
    for (int index = 0; index < std::ssize(names); ++index) {
        if (index > 0 && ImGui::GetItemRectMax().x + sizeOfText(names[index]).x + em(1.3F) < right)
            ImGui::SameLine(0, em(0.25F));
        pressed = chip(index, names[index], index == selected) ? index : pressed;
    }
    ImGui::PopID();
    return pressed;
}

Area drawPlate(ImVec2 at, ImVec2 pivot, ImU32 colour, std::string_view text, float wrapWidth) {
    const ImVec2 padding(em(0.6F), em(0.3F));
    const ImVec2 inner = sizeOfText(text, wrapWidth);
    const ImVec2 size(inner.x + 2 * padding.x, inner.y + 2 * padding.y);
    const ImVec2 corner(std::round(at.x - pivot.x * size.x), std::round(at.y - pivot.y * size.y));
    const Area area{corner, {corner.x + size.x, corner.y + size.y}};
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddRectFilled(area.min, area.max, colour, em(0.35F));
    drawText(canvas, {corner.x + padding.x, corner.y + padding.y}, IM_COL32_WHITE, text, wrapWidth);
    return area;
}

} // namespace sinew
