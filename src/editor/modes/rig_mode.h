#pragma once

#include "editor/modes/mode.h"
#include "editor/panels/rig/rig_panel.h"

namespace sinew {

// Shows and corrects how the driven actor's model is set up. It is always live, since a take is bound to its rig.
class RigMode : public Mode {
public:
    using Mode::Mode;

    void beginScene(bool bareModel) { panel.open(bareModel); }

    void enter() override { session.steering.hold(session.cursor()); }

    // Undo first drops a set-up that is not yet in use.
    bool perform(Command command) override;
    [[nodiscard]] bool canUndo() const override { return panel.hasDraft() || Mode::canUndo(); }

    void chooseOverlays(ShowParams& show) const override;
    void addToPicture(const Frame& frame, const Params& params, std::vector<DrawList>& views) const override;
    [[nodiscard]] Hud hud(const PanelInput& input) const override;
    void drawEditor(const Area& view, const PanelInput& input, Requests& requests) override;

private:
    RigPanel panel;
};

} // namespace sinew
