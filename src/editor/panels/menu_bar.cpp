#include "editor/panels/menu_bar.h"

#include "editor/panels/widgets.h"

#include <fmt/format.h>

namespace sinew {
namespace {

void drawPreferences(const Preferences& now, Requests& requests) {
    Preferences wanted = now;
    showDimText("Quality");
    if (const int chosen = chips({"automatic", "light", "full"}, static_cast<int>(now.quality)); chosen >= 0)
        wanted.quality = static_cast<QualityChoice>(chosen);
    showDimText("Size of text and panels");
    constexpr std::array scales{0.85F, 1.0F, 1.25F, 1.5F};
    if (const int chosen = chips({"85%", "100%", "125%", "150%"},
                                 static_cast<int>(std::ranges::find(scales, now.textScale) - scales.begin()));
        chosen >= 0)
        wanted.textScale = scales[chosen];
    ImGui::SetNextItemWidth(em(14));
    barSlider("##mouse", wanted.sensitivity, {0.1F, 5}, "mouse sensitivity %.2f", Spacing::ByRatio);
    if (wanted != now)
        requests.emplace_back(wanted);
}

} // namespace

float drawMenuBar(const std::vector<std::string>& builtInScenes, const Status& status, Requests& requests) {
    const auto item = [&](const char* label, const char* key, Action action, bool ticked = false, bool enabled = true) {
        if (ImGui::MenuItem(label, key, ticked, enabled))
            requests.emplace_back(action);
    };
    const auto endMenu = [] {
        if (isEscapePressed())
            ImGui::CloseCurrentPopup();
        ImGui::EndMenu();
    };
    if (!ImGui::BeginMainMenuBar())
        return 0;
    if (ImGui::BeginMenu("File")) {
        item("Open a scene, model or take…", "Ctrl+O", Action::AskToOpen);
        if (ImGui::BeginMenu("Open a recent file", !status.recentFiles.empty())) {
            for (int index = 0; index < std::ssize(status.recentFiles); ++index) {
                if (menuRow(index, status.recentFiles[index]))
                    requests.emplace_back(OpenRequest{status.recentFiles[index]});
            }
            ImGui::EndMenu();
        }
        item("Save the scene…", "Ctrl+S", Action::AskToSave);
        item("Export a C++ header…", nullptr, Action::AskToExportHeader);
        ImGui::Separator();
        item("Quit", "Ctrl+Q", Action::Quit);
        endMenu();
    }
    if (ImGui::BeginMenu("Edit")) {
        item("Undo", "Ctrl+Z", Action::Undo, false, status.canUndo);
        item("Redo", "Ctrl+Y", Action::Redo, false, status.canRedo);
        ImGui::Separator();
        item("Edit surfaces, stances and cameras", "G", Action::ToggleEditor, status.editing && !status.rigging);
        item("Correct the rig", "B", Action::ToggleRig, status.rigging);
        endMenu();
    }
    if (ImGui::BeginMenu("Scenes")) {
        for (const std::string& name : builtInScenes)
            if (ImGui::MenuItem(name.c_str()))
                requests.emplace_back(OpenRequest{name});
        endMenu();
    }
    if (ImGui::BeginMenu("Play")) {
        item("Record", "R", Action::ToggleRecording, status.recordedSeconds.has_value());
        item("Play the last take", "T", Action::TogglePlayback, status.playing);
        item("Save the last two minutes", "K", Action::SaveRecent);
        item("Takes and exports", nullptr, Action::ShowTakes);
        ImGui::Separator();
        item("Stay on autopilot", "P", Action::ToggleAutopilot, status.autopilotHeld);
        item("Capture the pointer", "X", Action::ToggleCapture);
        endMenu();
    }
    if (ImGui::BeginMenu("Neck", status.hasCreature)) {
        item("Both solvers side by side", "C", Action::ToggleDuel, status.duelling);
        item("Classic solver in slow motion", "V", Action::ToggleStudy, status.studying);
        item("Reach map, then time to bite, then none", "M", Action::NextMap);
        endMenu();
    }
    if (ImGui::BeginMenu("View")) {
        item("Free camera", "0", Action::ToggleFreeCamera, status.freeCamera);
        item("Hide the panels", "H", Action::TogglePanels);
        item("Cost of the tick and the frame", "F3", Action::ToggleCosts, status.timing);
        ImGui::Separator();
        drawPreferences(status.preferences, requests);
        endMenu();
    }
    if (ImGui::MenuItem("Keys (F1)"))
        requests.emplace_back(Action::ToggleHelp);
    const std::string rate = fmt::format("{:.0f} frames/s", ImGui::GetIO().Framerate);
    ImGui::SameLine(ImGui::GetWindowWidth() - sizeOfText(rate).x - em(1.2F));
    showDimText(rate);
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

} // namespace sinew
