#include "editor/panels/edit/stance_lists.h"

#include "editor/panels/widgets/widgets.h"
#include "scene/tidy.h"
#include "text/text.h"

#include <imgui_stdlib.h>

namespace sinew {
namespace {

// Returns whether the list changed.
bool drawList(const char* key, const char* title, const PanelInput& input, std::string& name, Requests& requests,
              auto add, auto copy, auto erase) {
    const Parameter& parameter = findParameter(key);
    const std::vector<std::string> names = parameter.choices(input.scene, input.params);
    ImGui::PushID(key);
    showDimText(title);
    if (const int chosen = chips(names, static_cast<int>(parameter.get(input.params))); chosen >= 0)
        requests.edit(Setting{key, names[chosen]});

    std::string typed = name;
    ImGui::SetNextItemWidth(-em(10.6F));
    bool changed =
        ImGui::InputText("##name", &typed, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) &&
        typed != name;
    explainOnHover("Type a new name, and press Enter.");
    if (changed)
        name = trim(typed);
    const auto button = [&](const char* label, auto change) {
        ImGui::SameLine();
        if (ImGui::Button(label)) {
            change();
            changed = true;
        }
    };
    button("Add", add);
    button("Copy", copy);
    ImGui::BeginDisabled(names.size() < 2);
    button("Delete", erase);
    ImGui::EndDisabled();
    ImGui::PopID();
    return changed;
}

} // namespace

bool drawStancesAndCameras(const PanelInput& input, SceneEdit& edit, Requests& requests) {
    const auto inActor = [&](vec3 point) { return tidy(input.driven().root.localPoint(point)); };
    const vec3 eye = inActor(input.viewpoint.eye);
    const vec3 lookAt = inActor(input.viewpoint.lookAt);
    bool changed = drawList(
        "stance", "Stance", input, edit.stance().name, requests, [&] { edit.addStance(); }, [&] { edit.copyStance(); },
        [&] { edit.deleteStance(); });
    changed |= drawList(
        "camera", "Camera", input, edit.camera().name, requests, [&] { edit.addCamera(eye, lookAt); },
        [&] { edit.copyCamera(); }, [&] { edit.deleteCamera(); });
    if (changed) // The camera that `edit` now selects may have no view of the driven effector.
        return true;

    ImGui::BeginDisabled(!input.status.freeCamera);
    if (ImGui::Button("Use this view")) {
        edit.view() = {eye, lookAt, edit.view().fieldOfView, edit.view().surface};
        requests.add(Command::ToggleFreeCamera);
        changed = true;
    }
    ImGui::EndDisabled();
    explainOnHover("Orbit with a right drag, then move this camera to where you are.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    changed |= barSlider("##field", edit.view().fieldOfView, {10, 110}, "field of view %.0f deg");
    return changed;
}

} // namespace sinew
