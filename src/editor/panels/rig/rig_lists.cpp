#include "editor/panels/rig/rig_lists.h"
#include "editor/panels/widgets/widgets.h"
#include "scene/recipes.h"
#include "scene/tidy.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// Calls `fields` for each item under its title, and removes the one whose button is pressed.
template <class Item>
bool drawItems(std::vector<Item>& items, auto&& title, auto&& fields) {
    bool edited = false;
    for (int index = 0; index < std::ssize(items); ++index) {
        ImGui::PushID(index);
        ImGui::Separator();
        const bool removed = ImGui::SmallButton("Remove");
        ImGui::SameLine();
        showText(title(items[index]));
        edited = fields(items[index]) || removed || edited;
        ImGui::PopID();
        if (removed)
            items.erase(items.begin() + index--);
    }
    return edited;
}

bool dragNumber(const char* id, float& value, float speed, vec2 range, const char* format) {
    return ImGui::DragFloat(id, &value, speed, range.x, range.y, format, ImGuiSliderFlags_AlwaysClamp);
}

} // namespace

bool drawSpringList(std::vector<SpringSpec>& springs) {
    const auto fields = [](SpringSpec& spring) {
        bool edited = dragNumber("##stiffness", spring.stiffness, 0.02F, {0.01F, 100}, "stiff %.2f");
        ImGui::SameLine();
        edited |= dragNumber("##gravity", spring.gravity, 0.05F, {-1000, 1000}, "gravity %.1f");
        ImGui::SameLine();
        return dragNumber("##radius", spring.radius, 0.001F, {0, 100}, "radius %.3f") || edited;
    };
    const auto title = [](const SpringSpec& spring) { return spring.from + " → " + spring.to; };
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x / 3 - ImGui::GetStyle().ItemSpacing.x);
    const bool changed = drawItems(springs, title, fields);
    ImGui::PopItemWidth();
    return changed;
}

bool drawColliderList(std::vector<ColliderSpec>& colliders) {
    const auto fields = [](ColliderSpec& collider) {
        bool capsule = collider.to.has_value();
        const bool switched = ImGui::Checkbox("Capsule", &capsule);
        if (switched)
            collider.to = capsule ? std::optional(tidy(collider.from + 2 * collider.radius * upAxis)) : std::nullopt;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        return dragNumber("##radius", collider.radius, 0.001F, {0.001F, 100}, "radius %.3f m") || switched;
    };
    const auto title = [](const ColliderSpec& collider) { return collider.joint; };
    return drawItems(colliders, title, fields);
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
