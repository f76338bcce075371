#include "editor/panels/cost_panel.h"

#include "editor/commands/keys.h"

#include <fmt/format.h>

#include <numeric>

namespace sinew {

void drawCostPanel(const Area& view, const StageCosts& costs) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    constexpr auto tickStages = static_cast<size_t>(keepingStage);
    vec2 at = fromGui(view.min) + vec2(em(1), em(5));
    canvas.AddRectFilled(toGui(at - em(0.5F)), toGui(at + vec2(em(20), em(1.15F * (stageNames.size() + 2) + 0.5F))),
                         IM_COL32(16, 21, 28, 225), em(0.35F));
    const auto row = [&](ImU32 colour, std::string_view name, const std::string& perTick, const std::string& perFrame) {
        drawText(canvas, toGui(at), colour, name);
        drawText(canvas, {at.x + em(14.5F) - sizeOfText(perTick).x, at.y}, colour, perTick);
        drawText(canvas, {at.x + em(19.5F) - sizeOfText(perFrame).x, at.y}, colour, perFrame);
        at.y += em(1.15F);
    };
    const auto micro = [&](double seconds) {
        return costs.ticks == 0 ? "" : fmt::format("{:.1f}", 1e6 * seconds / costs.ticks);
    };
    const auto milli = [&](double seconds) { return fmt::format("{:.2f}", 1e3 * seconds / std::max(costs.frames, 1)); };
    const double whole = std::accumulate(costs.seconds.begin(), costs.seconds.end(), 1e-9);
    row(ImGui::GetColorU32(ImGuiCol_TextDisabled), fmt::format("Cost ({})", keysOf(Command::ToggleCosts)), "µs a tick",
        "ms a frame");
    for (size_t stage = 0; stage < stageNames.size(); ++stage) {
        const double seconds = costs.seconds[stage];
        canvas.AddRectFilled(toGui(at), toGui(at + vec2(em(19.5F) * static_cast<float>(seconds / whole), em(1))),
                             IM_COL32(52, 148, 164, 150));
        row(IM_COL32_WHITE, stageNames[stage], stage < tickStages ? micro(seconds) : "", milli(seconds));
    }
    row(IM_COL32(255, 220, 110, 255), "All",
        micro(std::accumulate(costs.seconds.begin(), costs.seconds.begin() + tickStages, 0.0)), milli(whole));
}

} // namespace sinew
