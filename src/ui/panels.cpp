#include "ui/panels.h"

#include "ui/hud.h"
#include "ui/menu_bar.h"
#include "ui/playback_bar.h"
#include "ui/study_bar.h"

namespace sinew {

Requests Panels::draw(const PanelInput& input) {
    Requests requests;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    view = {{0, drawMenuBar(builtInScenes, input.status, requests)},
            {std::round(std::max(display.x - em(21), display.x / 2)), display.y}};
    parameters.draw({{view.max.x, view.min.y}, display}, input.scene, input.params, input.playback != nullptr,
                    requests);
    const auto barOfRows = [&](float rows) {
        const ImGuiStyle& style = ImGui::GetStyle();
        view.max.y -= rows * ImGui::GetFrameHeightWithSpacing() - style.ItemSpacing.y + 2 * style.WindowPadding.y;
        return Area{{0, view.max.y}, {view.max.x, display.y}};
    };
    if (input.playback != nullptr)
        drawPlaybackBar(barOfRows(1), *input.playback, requests);
    else if (input.study != nullptr)
        drawStudyBar(barOfRows(2), *input.study, input.studyCursor, requests);
    drawHud(view, input.scene, input.frame, input.status);
    if (input.duel != nullptr)
        drawDuelScores(view, input.duel->scores());
    notices.draw(view);
    files.draw(requests);
    return requests;
}

} // namespace sinew
