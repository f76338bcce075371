#include "editor/panels/drop_prompt.h"

#include "editor/panels/widgets/viewport_handles.h"
#include "formats/file/file_kind.h"
#include "scene/posed_frame.h"

#include <utility>

namespace sinew {
namespace {

// -1 if the pointer is on none of the scene's own actors.
int actorUnderPointer(const Area& view, const PanelInput& input) {
    const vec2 pointer = fromGui(ImGui::GetMousePos());
    if (!view.contains(pointer.x, pointer.y))
        return -1;
    const Ray ray = Projection{input.viewpoint.worldToClip, view}.rayAt(pointer);
    const PosedFrame posed(input.scene, input.frame);
    std::pair nearest{INFINITY, -1};
    for (int actor = 0; actor < std::ssize(input.scene.actors); ++actor)
        for (const Capsule& capsule : posed.flesh(actor))
            if (const std::optional<RayHit> hit = castRay(ray, capsule))
                nearest = std::min(nearest, {hit->distance, actor});
    return nearest.second;
}

} // namespace

void DropPrompt::draw(const Area& view, const PanelInput& input, Requests& requests) {
    if (arrived) {
        path = *std::exchange(arrived, std::nullopt);
        const int under = actorUnderPointer(view, input);
        if (under < 0 || kindOfFile(path) != FileKind::Model)
            return requests.add(OpenRequest{path});
        actor = input.scene.actors[under].name;
        ImGui::OpenPopup("dropped");
    }
    if (!ImGui::BeginPopup("dropped"))
        return;
    showDimText(Path(path).filename().string());
    if (ImGui::MenuItem("Open it"))
        requests.add(OpenRequest{path});
    if (ImGui::MenuItem("Play its clips on this actor"))
        requests.add(ClipsRequest{path, actor});
    if (isEscapePressed())
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace sinew
