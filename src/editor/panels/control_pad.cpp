#include "editor/panels/control_pad.h"

#include "editor/panels/widgets/chart.h"
#include "editor/panels/widgets/widgets.h"

namespace sinew {

void drawControlPad(float sidePixels, const PanelInput& input, Requests& requests) {
    const Chart pad("pad", vec2(sidePixels));
    if (ImGui::IsItemActive())
        requests.add(CursorRequest{pad.mouse()});
    else if (ImGui::IsItemHovered())
        showTooltip("Control space. Drag to move the cursor.");
    pad.line({0.5F, 0}, {0.5F, 1}, gridColour);
    pad.line({0, 0.5F}, {1, 0.5F}, gridColour);
    const auto& samples = input.history.samples();
    for (size_t index = 2; index < samples.size(); index += 2) {
        const auto age = static_cast<int>(255 * (samples.size() - index) / History::longest);
        pad.line(samples[index - 2].cursor, samples[index].cursor, IM_COL32(255, 220, 50, 255 - age));
    }
    pad.dot(input.driven().cursor, IM_COL32_WHITE);
}

} // namespace sinew
