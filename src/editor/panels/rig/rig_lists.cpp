#include "editor/panels/rig/rig_lists.h"
#include "editor/panels/widgets/command_button.h"
#include "editor/panels/widgets/widgets.h"
#include "scene/clips/clip_library.h"
#include "scene/recipes.h"

#include <fmt/format.h>

namespace sinew {
namespace {

bool dragNumber(const char* id, float& value, float speed, vec2 range, const char* format) {
    return ImGui::DragFloat(id, &value, speed, range.x, range.y, format, ImGuiSliderFlags_AlwaysClamp);
}

} // namespace

bool drawSpringList(std::vector<SpringSpec>& springs) {
    bool edited = false;
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x / 3 - ImGui::GetStyle().ItemSpacing.x);
    for (int index = 0; index < std::ssize(springs); ++index) {
        SpringSpec& spring = springs[index];
        ImGui::PushID(index);
        ImGui::Separator();
        const bool removed = ImGui::SmallButton("Remove");
        ImGui::SameLine();
        showText(spring.from + " → " + spring.to);
        edited |= dragNumber("##stiffness", spring.stiffness, 0.02F, {0.01F, 100}, "stiff %.2f") || removed;
        ImGui::SameLine();
        edited |= dragNumber("##gravity", spring.gravity, 0.05F, {-1000, 1000}, "gravity %.1f");
        ImGui::SameLine();
        edited |= dragNumber("##radius", spring.radius, 0.001F, {0, 100}, "radius %.3f");
        ImGui::PopID();
        if (removed)
            springs.erase(springs.begin() + index--);
    }
    ImGui::PopItemWidth();
    return edited;
}

void drawClipList(const PanelInput& input, Requests& requests) {
    const Selection selected = input.params.selected;
    const Actor& actor = input.scene.actors[selected.actor];
    const StanceSpec& shown = input.scene.spec.stances[selected.stance];
    const std::string current = shown.poses.contains(actor.name) ? shown.poses.at(actor.name).clip : "";
    const auto choose = [&](const std::string& clip, bool everywhere) {
        SceneEdit edit(input.scene, selected);
        for (int stance = 0; stance < std::ssize(edit.spec.stances); ++stance)
            if (everywhere || stance == selected.stance)
                edit.spec.stances[stance].poses[actor.name].clip = clip;
        requests.edit(std::move(edit));
    };
    showWrapped(fmt::format("In the stance {}, the solver works over:", shown.name));
    if (input.scene.spec.stances.size() > 1 && ImGui::Button("Use it in every stance"))
        choose(current, true);
    commandButton(Command::AskForClips, input.status, requests);
    for (const std::string& file : input.scene.spec.clipFiles) {
        ImGui::PushID(file.c_str());
        if (ImGui::SmallButton("Remove")) {
            SceneEdit edit(input.scene, selected);
            edit.removeClips(file);
            requests.edit(std::move(edit));
        }
        ImGui::PopID();
        ImGui::SameLine();
        showText(std::filesystem::path(file).filename().string());
    }
    ImGui::BeginChild("clips", {0, 0}, true);
    int row = 0;
    const auto clicked = [&](const std::string& name, const Clip& clip, bool isCurrent) {
        return listRow(row++, fmt::format("{}  ({:.1f} s)", name, clip.duration), isCurrent);
    };
    if (listRow(-1, "No clip", current.empty()))
        choose("", false);
    for (const std::string& file : input.scene.spec.clipFiles) {
        const auto donor = input.scene.models.find(file);
        for (int index = 0; donor != input.scene.models.end() && index < std::ssize(donor->second->clips); ++index)
            if (const std::string name = borrowedClipName(file, *donor->second, index);
                clicked(name, donor->second->clips[index], name == current))
                choose(name, false);
    }
    for (int index = 0; index < std::ssize(actor.model->clips); ++index)
        if (const Clip& clip = actor.model->clips[index];
            clicked(clip.name.empty() ? fmt::format("#{}", index) : clip.name, clip,
                    &clip == actor.stances[selected.stance].clip.get()))
            choose(clipReference(*actor.model, index), false);
    ImGui::EndChild();
}

} // namespace sinew
