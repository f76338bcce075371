#pragma once

#include "editor/panels/panel_input.h"
#include "editor/panels/widgets/viewport_handles.h"
#include "editor/session/link_editing.h"

#include <utility>

namespace sinew {

// Makes a link from two clicks in the picture, and lists and edits the links of the present stance.
class LinkPanel {
public:
    // Both return whether they changed `spec`, which is a copy of the scene's. The panel is drawn into the current
    // ImGui window.
    bool drawPanel(const PanelInput& input, const PosedFrame& posed, SceneSpec& spec);
    bool drawInPicture(const Area& view, const PanelInput& input, const PosedFrame& posed, SceneSpec& spec);

    // The effector that has been picked, and waits for something to follow.
    [[nodiscard]] const std::optional<Follower>& picked() const { return follower; }
    bool cancelPick() { return std::exchange(follower, std::nullopt).has_value(); } // False if there was none.

    [[nodiscard]] bool hasSelection() const { return selected >= 0; }
    void deleteSelected() { deleteWanted = true; }

private:
    void drawNewLink(const Scene& scene);
    void drawList(const PanelInput& input);
    bool drawSelected(const PanelInput& input, const PosedFrame& posed, SceneSpec& spec);

    std::optional<Follower> follower;
    LinkStart start = LinkStart::AtPoint;
    int selected = -1; // Among the scene's links.
    ViewportHandles handles;
    bool deleteWanted = false;
    int shownVersion = -1;
};

} // namespace sinew
