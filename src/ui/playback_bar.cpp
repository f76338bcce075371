#include "ui/playback_bar.h"

#include <fmt/format.h>

namespace sinew {

void drawPlaybackBar(const Area& area, const Playback& playback, Requests& requests) {
    beginFixedWindow("playback", area);
    if (ImGui::Button(playback.paused ? "Play###pause" : "Pause###pause", {em(4), 0}))
        requests.emplace_back(Action::TogglePause);
    ImGui::SameLine();
    auto seconds = static_cast<float>(playback.seconds());
    ImGui::SetNextItemWidth(-em(7));
    if (ImGui::SliderFloat("##time", &seconds, 0, static_cast<float>(playback.duration()),
                           fmt::format("%.2f of {:.2f} s", playback.duration()).c_str(),
                           ImGuiSliderFlags_NoRoundToFormat) ||
        ImGui::IsItemActive())
        requests.emplace_back(SeekRequest{seconds});
    ImGui::SameLine();
    if (ImGui::Button("Back to live", {-1, 0}))
        requests.emplace_back(Action::BackToLive);
    ImGui::End();
}

} // namespace sinew
