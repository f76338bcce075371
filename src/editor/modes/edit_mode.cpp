#include "editor/modes/edit_mode.h"

#include "editor/panels/spoken_names.h"

#include <fmt/format.h>

namespace sinew {

bool EditMode::perform(Command command) {
    if (command != Command::DeleteSelected)
        return base->perform(command);
    editor.deleteSelectedPoint();
    return true;
}

Hud EditMode::hud(const PanelInput& input) const {
    using enum Command;
    return {fmt::format("Editing {}. The surface is green where it can be reached, and red where it cannot.",
                        spokenSelection(input.scene, input.params.selected)),
            {{{DragPoint}, "a point or an arrow"},
             {{AddPoint}, "add"},
             {{DeleteSelected}, "remove"},
             {{Undo}, "undo"},
             {{ToggleEditor}, input.status.shownTake ? "back to the take" : "back to play"}}};
}

void EditMode::drawEditor(const Area& view, const PanelInput& input, Requests& requests) {
    SceneEdit change(input.scene, input.params.selected);
    ImGui::BeginChild("editor");
    bool changed = editor.drawPanel(input, change, requests);
    ImGui::EndChild();
    if (change.camera().views.contains(change.viewName)) // After a deletion, the next camera may have no such view.
        changed |= editor.drawInPicture(view, input, change, requests);
    if (changed)
        requests.edit(std::move(change));
}

} // namespace sinew
