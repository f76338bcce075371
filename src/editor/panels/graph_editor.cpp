#include "editor/panels/graph_editor.h"

#include "editor/panels/widgets/chart.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {
namespace {

void drawChannel(int channel, float height, const AutopilotGraph& graph, float phase, const Scope& scope,
                 Requests& requests) {
    constexpr int steps = 48;
    constexpr float halfKey = 0.5F / graphKeys; // Each key is in the middle of its share of the width.
    const char* name = std::array{"u", "v", "radius"}[channel];
    const float maximum = findParameter(graphKeyName(channel, 0)).info.max;
    const Chart chart(name, {ImGui::GetContentRegionAvail().x, height});
    if (ImGui::IsItemActive()) {
        const int key =
            std::min(static_cast<int>(chart.shareAt(ImGui::GetIO().MouseClickedPos[0]).x * graphKeys), graphKeys - 1);
        requests.edit(
            Setting{scope.key(graphKeyName(channel, key)), std::round(100 * maximum * chart.mouse().y) / 100});
    } else if (ImGui::IsItemHovered()) {
        showTooltip(std::string("One lap of the ") + name + ". Drag a key up or down.");
    }
    const auto point = [&](float across) {
        return vec2(across, sampleGraph(graph, across + 1 - halfKey)[channel] / maximum);
    };
    chart.caption(name);
    chart.line({glm::fract(phase + halfKey), 0}, {glm::fract(phase + halfKey), 1}, gridColour);
    for (int step = 0; step < steps; ++step)
        chart.line(point(static_cast<float>(step) / steps), point(static_cast<float>(step + 1) / steps), accentColour);
    for (int key = 0; key < graphKeys; ++key)
        chart.dot(point(halfKey * static_cast<float>(2 * key + 1)), IM_COL32_WHITE);
}

} // namespace

void drawGraphEditor(float heightPixels, const AutopilotParams& params, const Scope& scope, const AutopilotState& state,
                     Requests& requests) {
    const float height = (heightPixels - 2 * ImGui::GetStyle().ItemSpacing.y) / 3;
    ImGui::BeginGroup();
    for (int channel = 0; channel < 3; ++channel)
        drawChannel(channel, height, params.graph, channel == 2 ? state.radiusPhase : state.centrePhase, scope,
                    requests);
    ImGui::EndGroup();
}

} // namespace sinew
