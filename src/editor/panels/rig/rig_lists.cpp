#include "editor/panels/rig/rig_lists.h"
#include "editor/panels/widgets/widgets.h"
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
    const Model& model = *actor.model;
    const Clip* current = actor.stances[selected.stance].clip.get();
    const auto choose = [&](const std::string& clip, bool everywhere) {
        SceneEdit edit(input.scene, selected);
        for (int stance = 0; stance < std::ssize(edit.spec.stances); ++stance)
            if (everywhere || stance == selected.stance)
                edit.spec.stances[stance].poses[edit.spec.actors[selected.actor].name].clip = clip;
        requests.edit(std::move(edit));
    };
    showWrapped(
        fmt::format("In the stance {}, the solver works over:", input.scene.spec.stances[selected.stance].name));
    if (input.scene.spec.stances.size() > 1 && ImGui::Button("Use it in every stance"))
        choose(current == nullptr ? "" : clipReference(model, static_cast<int>(current - model.clips.data())), true);
    ImGui::BeginChild("clips", {0, 0}, true);
    if (listRow(-1, "No clip", current == nullptr))
        choose("", false);
    for (int index = 0; index < std::ssize(model.clips); ++index) {
        const Clip& clip = model.clips[index];
        if (listRow(
                index,
                fmt::format("{}  ({:.1f} s)", clip.name.empty() ? fmt::format("#{}", index) : clip.name, clip.duration),
                &clip == current))
            choose(clipReference(model, index), false);
    }
    ImGui::EndChild();
}

} // namespace sinew
