#include "editor/panels/tuner_panel.h"

#include "editor/panels/widgets/widgets.h"
#include "text/text.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace sinew {
namespace {

// Leaves the cursor at `column`: on the next line if the key is long, as that of a part's own value is.
void showKey(std::string_view key, float column) {
    const bool fits = ImGui::GetCursorPosX() + sizeOfText(key).x < column;
    showText(key);
    if (fits)
        ImGui::SameLine(column);
    else
        ImGui::SetCursorPosX(column);
}

} // namespace

void TunerPanel::drawGoal(const PanelInput& input) {
    std::vector<GoalKind> goals;
    if (input.scene.firstStriker() >= 0)
        goals.push_back(GoalKind::Strike);
    if (findParameter("hip.mass").appliesTo(input.scene))
        goals.push_back(GoalKind::Settle);
    goals.push_back(GoalKind::Follow);
    std::vector<std::string> names(goals.size());
    std::ranges::transform(goals, names.begin(),
                           [](GoalKind goal) { return namesOf(goal)[static_cast<size_t>(goal)]; });
    const int current =
        static_cast<int>(std::ranges::find(goals, job.goal) - goals.begin()) % static_cast<int>(goals.size());
    const int chosen = chips(names, current);
    if (const GoalKind goal = goals[chosen >= 0 ? chosen : current]; std::exchange(job.goal, goal) != goal)
        job.weights.clear();
    showWrapped(std::array{"Hit weaving prey often and soon, with little coiling.",
                           "Stay near the mouse, with little jerk, over your last take.",
                           "Make the hips overshoot and settle as you ask."}[static_cast<size_t>(job.goal)]);

    ImGui::PushItemWidth(-1);
    if (job.goal == GoalKind::Settle) {
        if (float percent = 100 * job.overshoot;
            barSlider("##overshoot", percent, {0, 90}, "overshoot %.0f%% of the move"))
            job.overshoot = percent / 100;
        barSlider("##settle", job.settleSeconds, {0.05F, 5}, "settled in %.2f s", Spacing::ByRatio);
    }
    ImGui::PopItemWidth();
    showDimText("Weights");
    const std::vector<TermInfo> terms = termsOf(job.goal);
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = (ImGui::GetContentRegionAvail().x + spacing) / static_cast<float>(terms.size()) - spacing;
    for (const TermInfo& term : terms) {
        if (&term != terms.data())
            ImGui::SameLine();
        const std::string name(term.name);
        ImGui::SetNextItemWidth(width);
        barSlider(("##" + name).c_str(), job.weights.emplace(name, 1).first->second, {0, 5}, name + " %.1f");
    }
}

void TunerPanel::drawRanges(const PanelInput& input) {
    const std::vector<TuneRange> usual = usualRanges(job.goal, input.scene, input.params);
    if (!std::ranges::equal(usual, usualKeys, {}, &TuneRange::key)) {
        job.ranges = usual;
        usualKeys.resize(usual.size());
        std::ranges::transform(usual, usualKeys.begin(), &TuneRange::key);
    }
    showDimText("What may move, and between what");
    for (int index = 0; index < std::ssize(job.ranges); ++index) {
        TuneRange& range = job.ranges[index];
        const ParameterInfo& info = findParameter(range.key).info;
        ImGui::PushID(index);
        const bool removed = helpedButton("×", "Leave it as it is");
        ImGui::SameLine();
        showKey(range.key, em(11.2F));
        ImGui::SetNextItemWidth(-1);
        ImGui::DragFloatRange2("##range", &range.low, &range.high, (info.max - info.min) / 400, info.min, info.max,
                               info.max > 50 ? "%.0f" : "%.2f", nullptr, ImGuiSliderFlags_AlwaysClamp);
        ImGui::PopID();
        if (removed)
            job.ranges.erase(job.ranges.begin() + index--);
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##add", "Type to add a parameter", &search);
    int offered = 0;
    for (const Parameter* parameter : search.empty() ? std::vector<const Parameter*>() : parametersOf(input.scene)) {
        if (isTunable(*parameter) && parameter->key.find(lowerCase(search)) != std::string::npos &&
            std::ranges::count(job.ranges, parameter->key, &TuneRange::key) == 0 && ++offered <= 8 &&
            listRow(offered, parameter->key, false)) {
            job.ranges.push_back({parameter->key, parameter->info.min, parameter->info.max});
            search.clear();
            break;
        }
    }
}

void TunerPanel::drawResult(Requests& requests) {
    ImGui::BeginDisabled(result->changed.empty());
    const bool applied = helpedButton("Apply", "Use these values, as one step of undo");
    ImGui::EndDisabled();
    ImGui::SameLine();
    const bool closed = ImGui::Button(result->changed.empty() ? "Back" : "Discard") || applied;
    if (result->cancelled)
        showText("Cancelled; this is the best so far.");
    showDimText("On trials that the search never saw");
    const auto row = [](std::string_view name, double before, double after, std::string_view unit) {
        showKey(name, em(10));
        showText(fmt::format("{:.4g} → {:.4g} {}", before, after, unit));
    };
    row("score (lower is better)", result->before, result->after, "");
    const std::vector<TermInfo> terms = termsOf(result->goal);
    for (size_t term = 0; term < terms.size(); ++term)
        row(terms[term].name, result->termsBefore[term].figure, result->termsAfter[term].figure, terms[term].unit);
    ImGui::Separator();
    showDimText(result->changed.empty() ? "Nothing better was found." : "Bars show how much each mattered");
    for (const TunedValue& value : result->changed) {
        const vec2 at = fromGui(ImGui::GetCursorScreenPos());
        ImGui::GetWindowDrawList()->AddRectFilled(
            toGui(at), toGui(at + vec2(static_cast<float>(value.importance) * ImGui::GetContentRegionAvail().x, em(1))),
            accentColour);
        row(value.key, value.before, value.after, "");
    }
    if (applied)
        for (const Setting& setting : result->settings())
            requests.edit(setting);
    if (closed)
        result.reset();
}

void TunerPanel::draw(const PanelInput& input, Requests& requests) {
    if (result)
        return drawResult(requests);
    ImGui::BeginChild("tuner");
    drawGoal(input);
    const bool lacksTake = job.goal == GoalKind::Follow && !input.status.hasTake;
    ImGui::BeginDisabled(input.status.job || lacksTake || job.ranges.empty());
    const bool started = ImGui::Button("Search", {em(6), 0});
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (lacksTake) {
        showDimText(fmt::format("Record a take first, with {}.", keysOf(Command::ToggleRecording, input.status)));
    } else {
        ImGui::SetNextItemWidth(em(4));
        ImGui::InputScalar("seed", ImGuiDataType_U64, &job.seed);
    }
    ImGui::Separator();
    drawRanges(input);
    ImGui::EndChild();
    if (started)
        requests.add(job);
}

} // namespace sinew
