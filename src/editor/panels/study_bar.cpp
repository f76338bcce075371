#include "editor/panels/study_bar.h"

#include "editor/panels/widgets/command_button.h"

#include <fmt/format.h>

namespace sinew {
namespace {

std::string describe(ClassicStepKind kind, float added) {
    if (kind == ClassicStepKind::Stretch)
        return fmt::format("stretch {:+.2f}%", 100 * added);
    return kind == ClassicStepKind::Start
               ? "the base pose"
               : fmt::format("{} curl {:.1f}°", kind == ClassicStepKind::Curl ? "uniform" : "tip", added);
}

void showInColour(ClassicStepKind kind, float added) {
    const vec3 colour = classicStepColours[static_cast<size_t>(kind)];
    ImGui::SameLine();
    ImGui::TextColored({colour.r, colour.g, colour.b, 1}, "%s", describe(kind, added).c_str());
}

void drawSummary(const ClassicStudy& study, size_t step) {
    const ClassicStep& now = study.steps()[step];
    ImGui::AlignTextToFramePadding();
    showText(fmt::format("Iteration {}, {:.2f} m to go:", now.iteration, now.miss));
    showInColour(now.kind, now.added);
    ImGui::SameLine(em(24));
    showDimText("So far:");
    showInColour(ClassicStepKind::Curl, glm::degrees(glm::length(now.state.curl)));
    showInColour(ClassicStepKind::TipCurl, glm::degrees(glm::length(now.state.tipCurl)) / 2);
    showInColour(ClassicStepKind::Stretch, now.state.stretch);
}

} // namespace

void drawStudyBar(const Area& area, const ClassicStudy& study, StudyCursor& cursor, const Status& status,
                  Requests& requests) {
    beginFixedWindow("study", area);
    drawSummary(study, cursor.step(study));

    const auto last = static_cast<float>(study.steps().size() - 1);
    auto step = static_cast<float>(cursor.step(study));
    commandButton(Command::TogglePause, status, requests, cursor.paused ? "Play###pause" : "Pause###pause", em(4));
    ImGui::SameLine();
    commandButton(Command::StepBack, status, requests, "←");
    ImGui::SameLine();
    commandButton(Command::StepForward, status, requests, "→");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-em(16));
    if (barSlider("##step", step, {0, last}, fmt::format("step %.0f of {}", last)))
        cursor = {step, cursor.stepsPerSecond, true};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(8.5F));
    barSlider("##speed", cursor.stepsPerSecond, {0.5F, 60}, "%.1f steps/s", Spacing::ByRatio);
    ImGui::SameLine();
    commandButton(Command::BackToLive, status, requests, nullptr, -1);
    ImGui::End();
}

} // namespace sinew
