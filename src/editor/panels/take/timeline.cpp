#include "editor/panels/take/timeline.h"
#include "editor/panels/widgets/chart.h"
#include "editor/panels/widgets/command_button.h"

#include <fmt/format.h>

namespace sinew {
namespace {

struct MarkStyle {
    int lane; // From the top.
    ImU32 colour;
};

constexpr int lanes = 4;
constexpr auto markStyles = std::to_array<MarkStyle>({{0, IM_COL32(110, 220, 110, 255)},
                                                      {0, IM_COL32(200, 120, 200, 255)},
                                                      {1, IM_COL32(255, 220, 110, 255)},
                                                      {1, IM_COL32(110, 180, 255, 255)},
                                                      {2, IM_COL32(240, 140, 60, 255)},
                                                      {3, IM_COL32(255, 80, 80, 255)}});

// A tooltip that lists the marks near the mouse, or shows the colours' legend if there are none.
void explainMarks(const std::vector<Mark>& marks, TickRange near) {
    beginTooltip();
    int shown = 0;
    const auto line = [](Mark::Kind kind, std::string_view text) {
        ImGui::PushStyleColor(ImGuiCol_Text, markStyles[static_cast<size_t>(kind)].colour);
        showText(text);
        ImGui::PopStyleColor();
    };
    for (const Mark& mark : marks)
        if (mark.ticks.end > near.first && mark.ticks.first < near.end && ++shown <= 8)
            line(mark.kind, fmt::format("{:.2f} s  {}", secondsOf(mark.ticks.first), mark.text));
    for (int kind = 0; kind < std::ssize(markStyles) && shown == 0; ++kind) {
        line(static_cast<Mark::Kind>(kind), std::array{"hit", "miss", "edit", "camera", "limit", "pop"}[kind]);
        ImGui::SameLine();
    }
    endTooltip();
}

void drawControls(Playback& playback, const Status& status, Requests& requests) {
    const auto button = [](const char* label, const char* help) {
        const bool pressed = helpedButton(label, help);
        ImGui::SameLine();
        return pressed;
    };
    const auto command = [&](Command which, const char* label, float width = 0) {
        commandButton(which, status, requests, label, width);
        ImGui::SameLine();
    };
    ImGui::PushButtonRepeat(true);
    command(Command::StepBack, "←");
    command(Command::StepForward, "→");
    ImGui::PopButtonRepeat();
    command(Command::TogglePause, playback.paused ? "Play###pause" : "Pause###pause", em(3.6F));
    ImGui::SetNextItemWidth(em(6));
    barSlider("##speed", playback.speed, {Playback::slowest, Playback::fastest}, "speed %.2f", Spacing::ByRatio);
    ImGui::SameLine();
    if (button("1×", "Back to real time"))
        playback.speed = 1;
    command(Command::MarkIn, "In");
    command(Command::MarkOut, "Out");
    if (button("All", "Loop the whole take")) {
        playback.markIn(0);
        playback.markOut(playback.length());
    }
    // A narrow window drops these three, which are also in the menus, to leave room for the time.
    if (ImGui::GetContentRegionAvail().x > em(24)) {
        command(Command::TakeOver, "Take over");
        command(Command::ShowTakes, "Export…");
        command(Command::BackToLive, "Back to live");
    }
    showDimText(fmt::format("{:.2f} of {:.2f} s, tick {}", secondsOf(playback.tick()), secondsOf(playback.length()),
                            playback.tick()));
}

} // namespace

void Timeline::drawStrip(const std::vector<Mark>& marks, Playback& playback) {
    const float width = ImGui::GetContentRegionAvail().x;
    const Chart strip("strip", {width, 1.6F * ImGui::GetFrameHeight()});
    const auto ticks = static_cast<double>(playback.length());
    const auto shareOf = [&](auto tick) { return static_cast<float>(static_cast<double>(tick) / ticks); };
    const float pixel = 1 / width;
    const auto underMouse = static_cast<std::int64_t>(strip.mouse().x * ticks);
    const float in = shareOf(playback.loop().first);
    const float out = shareOf(playback.loop().end);

    if (ImGui::IsItemActivated()) {
        const auto near = [&](float share) { return std::abs(strip.mouse().x - share) < em(0.45F) * pixel; };
        grip = near(in) ? Grip::In : near(out) ? Grip::Out : Grip::Playhead;
    }
    if (ImGui::IsItemActive()) {
        if (grip == Grip::In)
            playback.markIn(std::min(underMouse, playback.loop().end - 1));
        else if (grip == Grip::Out)
            playback.markOut(std::max(underMouse, playback.loop().first));
        playback.paused = playback.paused || grip == Grip::Playhead;
        playback.seek(static_cast<double>(underMouse));
    } else if (ImGui::IsItemHovered()) {
        const auto reach = static_cast<std::int64_t>(4 * pixel * ticks) + 1;
        explainMarks(marks, {underMouse - reach, underMouse + reach});
    }

    strip.box({in, 0}, {out, 1}, IM_COL32(52, 148, 164, 60));
    std::array<float, markStyles.size()> drawnTo{}; // So that a long take draws at most one box for each pixel.
    for (const Mark& mark : marks) {
        const auto [lane, colour] = markStyles[static_cast<size_t>(mark.kind)];
        const float left = shareOf(mark.ticks.first);
        const float right = std::max(shareOf(mark.ticks.end), left + 3 * pixel);
        if (float& last = drawnTo[static_cast<size_t>(mark.kind)]; right > last + pixel) {
            strip.box({left, 1 - (static_cast<float>(lane) + 0.9F) / lanes},
                      {right, 1 - (static_cast<float>(lane) + 0.1F) / lanes}, colour);
            last = right;
        }
    }
    strip.box({in, 0}, {in + em(0.3F) * pixel, 1}, accentColour);
    strip.box({out - em(0.3F) * pixel, 0}, {out, 1}, accentColour);
    strip.box({shareOf(playback.place()) - pixel, 0}, {shareOf(playback.place()) + pixel, 1}, IM_COL32_WHITE);
}

void Timeline::draw(const Area& area, Playback& playback, const std::vector<Mark>& marks, const Status& status,
                    Requests& requests) {
    beginFixedWindow("timeline", area);
    drawStrip(marks, playback);
    drawControls(playback, status, requests);
    ImGui::End();
}

} // namespace sinew
