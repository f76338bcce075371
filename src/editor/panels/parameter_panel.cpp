#include "editor/panels/parameter_panel.h"

#include "editor/panels/group_extras.h"
#include "editor/panels/widgets/command_button.h"
#include "editor/panels/widgets/widgets.h"
#include "text/text.h"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace sinew {
namespace {

constexpr float labelWidth = 8.2F; // Lines.
constexpr float resetWidth = 1.6F;

std::string labelOf(const Parameter& parameter) {
    std::string label = parameter.key.substr(parameter.key.find('.') + 1);
    std::ranges::replace(label, '_', ' ');
    label[0] = static_cast<char>(std::toupper(label[0]));
    return label;
}

// Names come first; the help is searched only if no name matches.
std::vector<const Parameter*> matching(const SceneSpec& scene, std::string_view search) {
    const std::string wanted = lowerCase(trim(search));
    const auto those = [&](auto textOf) {
        std::vector<const Parameter*> found = parametersOf(scene);
        std::erase_if(
            found, [&](const Parameter* each) { return lowerCase(textOf(*each)).find(wanted) == std::string::npos; });
        return found;
    };
    const auto named =
        those([](const Parameter& each) { return fmt::format("{} {} {}", each.key, each.group, labelOf(each)); });
    return named.empty() ? those([](const Parameter& each) { return each.info.help; }) : named;
}

// One parameter's line of the panel.
struct Row {
    const Parameter& parameter;
    const Scene& scene;
    const Params& params;
    Requests& requests;

    void ask(SettingValue value) const { requests.edit(Setting{parameter.key, std::move(value)}); }

    void slider() const {
        const ParameterInfo& info = parameter.info;
        float value = parameter.get(params);
        const int decimals = info.whole || std::abs(value) >= 100 ? 0 : info.max > 10 ? 1 : info.max > 1 ? 2 : 3;
        const bool wide = info.min > 0 && info.max >= 50 * info.min;
        ImGui::SetNextItemWidth(-em(resetWidth) - ImGui::GetStyle().ItemSpacing.x);
        if (barSlider("##value", value, {info.min, info.max}, fmt::format("%.{}f {}", decimals, info.unit),
                      wide ? Spacing::ByRatio : Spacing::Even))
            ask(std::clamp(value, info.min, info.max));
    }

    void choices() const {
        const std::vector<std::string> names = parameter.choices(scene.spec, params);
        if (const int chosen = chips(names, static_cast<int>(parameter.get(params))); chosen >= 0)
            ask(names[chosen]);
    }

    void control() const {
        if (parameter.info.kind == ParameterKind::Number)
            slider();
        else if (parameter.info.kind == ParameterKind::Choice)
            choices();
        else if (bool on = parameter.get(params) != 0; ImGui::Checkbox("##value", &on))
            ask(on);
    }

    void tooltip() const {
        const ParameterInfo& info = parameter.info;
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(20));
        showText(info.help);
        showDimText(fmt::format("Key: {}. Built-in default: {}.", parameter.key,
                                toText(parameter.defaultValue(scene.spec, params))));
        if (info.kind == ParameterKind::Number)
            showDimText(fmt::format("From {} to {}. Ctrl+click to type a value.", info.min, info.max));
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }

    void resetButton() const {
        const SettingValue opened = parameter.value(scene.spec, scene.params);
        ImGui::SameLine(ImGui::GetContentRegionMax().x - em(resetWidth));
        if (ImGui::Button("↺", {em(resetWidth), 0}))
            ask(opened);
        if (ImGui::IsItemHovered())
            ImGui::SetTooltip("Reset to %s, as the scene opened", toText(opened).c_str());
    }

    void draw() const {
        const bool isChoice = parameter.info.kind == ParameterKind::Choice;
        ImGui::BeginGroup();
        ImGui::AlignTextToFramePadding();
        showText(labelOf(parameter));
        ImGui::SameLine(em(isChoice ? 5.2F : labelWidth));
        ImGui::BeginGroup();
        control();
        ImGui::EndGroup();
        ImGui::EndGroup();
        if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive())
            tooltip();
        if (!isChoice && parameter.get(params) != parameter.get(scene.params))
            resetButton();
    }
};

bool groupHeader(std::string_view group, bool searching) {
    const std::string title(group);
    if (searching) {
        showDimText(title);
        return true;
    }
    const bool startsOpen =
        group == "Scene" || group == "Hip mass" || group == "Resistance" || group == "Rivals" || group == "Neck";
    return ImGui::CollapsingHeader(title.c_str(), startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

void resetAll(const Scene& scene, const Params& params, Requests& requests) {
    for (const Parameter* parameter : parametersOf(scene.spec))
        if (parameter->group != "Scene" && parameter->get(params) != parameter->get(scene.params))
            requests.edit(Setting{parameter->key, parameter->value(scene.spec, scene.params)});
}

} // namespace

void ParameterPanel::draw(const PanelInput& input, Requests& requests) {
    const Scene& scene = input.scene;
    const Params& params = input.params;
    if (std::exchange(searchWantsFocus, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-em(5.2F));
    ImGui::InputTextWithHint("##search", fmt::format("Search parameters ({})", keysOf(Command::Search)).c_str(),
                             &search, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    if (ImGui::Button("Reset all", {-1, 0}))
        resetAll(scene, params, requests);

    if (applies(Command::TryLiveValues, input.status)) {
        ImGui::AlignTextToFramePadding();
        showDimText("These are the take's values.");
        ImGui::SameLine();
        commandButton(Command::TryLiveValues, input.status, requests, "Try the scene's", -1);
    }
    ImGui::BeginChild("list");
    const bool searching = !trim(search).empty();
    std::vector<const Parameter*> shown = matching(scene.spec, search);
    // A choice of one is no choice, and the graph has an editor of its own.
    std::erase_if(shown, [&](const Parameter* each) {
        return !searching && (each->key.starts_with("graph.") ||
                              (each->info.kind == ParameterKind::Choice && !each->choiceAt(scene.spec, params, 1)));
    });
    if (shown.empty())
        showDimText("No parameter of this scene matches.");
    std::string_view group;
    bool open = false;
    for (const Parameter* parameter : shown) {
        const bool startsGroup = std::exchange(group, parameter->group) != parameter->group;
        open = startsGroup ? groupHeader(group, searching) : open;
        if (!open)
            continue;
        if (startsGroup && !searching)
            drawGroupExtras(group, input, requests);
        ImGui::PushID(parameter);
        Row{*parameter, scene, params, requests}.draw();
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace sinew
