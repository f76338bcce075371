#include "editor/panels/panels.h"

#include "editor/panels/help.h"
#include "editor/panels/hud.h"
#include "editor/panels/menu_bar.h"
#include "editor/panels/study_bar.h"

#include <fmt/format.h>

namespace sinew {
namespace {

float heightOfRows(float rows) {
    const ImGuiStyle& style = ImGui::GetStyle();
    return std::round(rows * ImGui::GetFrameHeightWithSpacing() - style.ItemSpacing.y + 2 * style.WindowPadding.y);
}

void drawRecoveryBar(const Area& area, const std::string& description, Requests& requests) {
    beginFixedWindow("recovery", area);
    if (ImGui::Button("Restore"))
        requests.emplace_back(Action::RestoreUnsaved);
    ImGui::SameLine();
    if (ImGui::Button("Discard"))
        requests.emplace_back(Action::DiscardUnsaved);
    ImGui::SameLine();
    showText(fmt::format("Your changes to {} were not saved.", description));
    ImGui::End();
}

void drawJobBar(const Area& area, const JobStatus& job, Requests& requests) {
    beginFixedWindow("job", area);
    if (ImGui::Button("Cancel"))
        requests.emplace_back(Action::CancelJob);
    ImGui::SameLine();
    const vec2 at = fromGui(ImGui::GetCursorScreenPos()) + fromGui(ImGui::GetStyle().FramePadding);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, accentColour);
    ImGui::ProgressBar(job.share, {-1, 0}, "");
    ImGui::PopStyleColor();
    drawText(*ImGui::GetWindowDrawList(), toGui(at), IM_COL32_WHITE, job.label);
    ImGui::End();
}

} // namespace

Requests Panels::draw(const PanelInput& input) {
    Requests requests;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    view = {{0, 0}, display};
    if (!hidden || input.status.editing) {
        view = {{0, drawMenuBar(builtInScenes, input.status, requests)},
                {std::round(std::max(display.x - em(21), display.x / 2)), display.y}};
        const Area side{{view.max.x, view.min.y}, display};
        drawBars(input, requests);
        drawSide(side, input, requests);
        drawHud(view, input.scene, input.frame, input.status);
        if (Preferences next = input.status.preferences;
            next.showsWelcome && !showsHelp && !input.status.editing && !input.status.playing && drawWelcome(view)) {
            next.showsWelcome = false;
            requests.emplace_back(next);
        }
    }
    if (showsHelp)
        drawHelp(view);
    if (input.duel != nullptr)
        drawDuelScores(view, input.duel->scores());
    if (input.reachMap != nullptr)
        drawMapLegend(view, *input.reachMap);
    notices.draw({{view.min.x, view.min.y + (input.reachMap != nullptr ? em(2) : 0)}, view.max});
    files.draw(requests);
    return requests;
}

// Each takes its room from the picture.
void Panels::drawBars(const PanelInput& input, Requests& requests) {
    if (input.status.unsavedScene) {
        view.min.y += heightOfRows(1);
        drawRecoveryBar({{0, view.min.y - heightOfRows(1)}, {view.max.x, view.min.y}}, *input.status.unsavedScene,
                        requests);
    }
    if (input.status.job) {
        view.min.y += heightOfRows(1);
        drawJobBar({{0, view.min.y - heightOfRows(1)}, {view.max.x, view.min.y}}, *input.status.job, requests);
    }
    const auto atBottom = [&](float rows) {
        view.max.y -= heightOfRows(rows);
        return Area{{0, view.max.y}, {view.max.x, view.max.y + heightOfRows(rows)}};
    };
    if (input.review != nullptr) {
        timeline.draw(atBottom(Timeline::rows), *input.review, requests);
        // The picture keeps its size while a handle is dragged in it.
        if (!input.status.editing || !ImGui::IsMouseDown(ImGuiMouseButton_Left))
            comparing = !input.review->changes().empty();
        if (comparing)
            comparison.draw(atBottom(input.status.hasCreature ? 5 : 4), *input.review, requests);
    } else if (input.study != nullptr)
        drawStudyBar(atBottom(2), *input.study, input.studyCursor, requests);
}

void Panels::drawSide(const Area& area, const PanelInput& input, Requests& requests) {
    const bool editing = input.status.editing;
    beginFixedWindow("side", area);
    // The pages, then the two editors.
    const int tab = input.status.rigging ? 4 : editing ? 3 : static_cast<int>(page);
    if (const int chosen = chips({"Sliders", "Takes", "Tuner", "Edit", "Rig"}, tab); chosen >= 0 && chosen != tab) {
        page = chosen < 3 ? static_cast<Page>(chosen) : page;
        if (chosen >= 3 || editing)
            requests.emplace_back((chosen < 3 ? tab : chosen) == 4 ? Action::ToggleRig : Action::ToggleEditor);
        if (chosen == static_cast<int>(Page::Takes))
            requests.emplace_back(Action::ShowTakes);
    }
    if (input.status.rigging) {
        ImGui::BeginChild("rig");
        rig.drawPanel(input, requests);
        ImGui::EndChild();
        ImGui::End();
        rig.drawInPicture(view, input, requests);
        return;
    }
    if (!editing) {
        if (page == Page::Takes)
            takes.draw(input, files, requests);
        else if (page == Page::Tuner)
            tuner.draw(input, requests);
        else
            parameters.draw(input, requests);
        ImGui::End();
        return;
    }
    SceneEdit edit{input.scene.spec, input.params.selected};
    ImGui::BeginChild("editor");
    bool changed = editor.drawPanel(input, edit, requests);
    ImGui::EndChild();
    ImGui::End();
    changed |= editor.drawInPicture(view, input, edit, requests);
    if (changed)
        requests.emplace_back(std::move(edit));
}

} // namespace sinew
