#include "editor/panels/help.h"

#include <fmt/format.h>

namespace sinew {
namespace {

struct HelpLine {
    std::string keys; // Empty for a heading.
    std::string_view text;
    bool worksNow = true;
};

std::vector<HelpLine> helpLines(std::initializer_list<Menu> menus, const Status& status) {
    std::vector<HelpLine> lines;
    for (const Menu menu : menus) {
        lines.push_back({"", menuNames[static_cast<size_t>(menu)]});
        for (const CommandInfo& info : allCommands())
            if (std::string keys = info.menu == menu ? keysOf(info.command, status) : ""; !keys.empty())
                lines.push_back({std::move(keys), info.name, info.when.holds(status)});
    }
    return lines;
}

} // namespace

void drawHelp(const Area& view, const Status& status) {
    using enum Menu;
    constexpr float columnWidth = 20.5F; // Lines of text, as are the next two.
    constexpr float keysWidth = 6.5F;
    constexpr float lineHeight = 1.12F;
    constexpr ImU32 idleColour = IM_COL32(122, 132, 145, 255);
    const std::array columns{helpLines({Play, View, Neck}, status), helpLines({Takes, Edit, File}, status)};
    const auto rows = static_cast<float>(std::max(columns[0].size(), columns[1].size()));
    const vec2 size(em(2 * columnWidth + 1), em(rows * lineHeight + 2));
    const vec2 corner = glm::round(glm::max((fromGui(view.min) + fromGui(view.max) - size) / 2.0F, 0.0F));
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    canvas.AddRectFilled(toGui(corner), toGui(corner + size), IM_COL32(16, 21, 28, 240), em(0.5F));
    for (size_t column = 0; column < columns.size(); ++column) {
        vec2 at = corner + vec2(em(1.2F + columnWidth * static_cast<float>(column)), em(0.2F));
        for (const auto& [keys, text, worksNow] : columns[column]) {
            at.y += keys.empty() ? em(0.4F) : 0;
            drawText(canvas, toGui(at), worksNow ? keyColour : idleColour, keys);
            drawText(canvas, toGui(at + vec2(keys.empty() ? 0 : em(keysWidth), 0)),
                     keys.empty() ? IM_COL32(110, 220, 235, 255)
                     : worksNow   ? IM_COL32_WHITE
                                  : idleColour,
                     text);
            at.y += em(lineHeight);
        }
    }
}

bool drawWelcome(const Area& view, const Status& status) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.35F));
    beginFixedWindow("welcome",
                     {{view.max.x - em(17), view.max.y - em(13.4F)}, {view.max.x - em(0.5F), view.max.y - em(4.4F)}});
    ImGui::PopStyleVar();
    showWrapped("Move the mouse over the picture.");
    showWrapped(fmt::format("Press {0}, make a gesture, and press {0} again. Every slider then replays it your way.",
                            keysOf(Command::ToggleRecording, status)));
    showWrapped(fmt::format("Drop in a rigged model to use your own. {} lists the keys.", keysOf(Command::ToggleHelp)));
    const bool dismissed = ImGui::Button("Got it");
    ImGui::End();
    return dismissed;
}

} // namespace sinew
