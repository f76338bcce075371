#include "ui/panels.h"

#include "ui/hud.h"
#include "ui/menu_bar.h"
#include "ui/playback_bar.h"

namespace sinew {

Requests Panels::draw(const PanelInput& input) {
    Requests requests;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    view = {{0, drawMenuBar(builtInScenes, input.status, requests)},
            {std::round(std::max(display.x - em(21), display.x / 2)), display.y}};
    parameters.draw({{view.max.x, view.min.y}, display}, input.scene, input.params, input.playback != nullptr,
                    requests);
    if (input.playback != nullptr) {
        view.max.y -= playbackBarHeight();
        drawPlaybackBar({{0, view.max.y}, {view.max.x, display.y}}, *input.playback, requests);
    }
    drawHud(view, input.scene, input.frame, input.status);
    notices.draw(view);
    files.draw(requests);
    return requests;
}

} // namespace sinew
