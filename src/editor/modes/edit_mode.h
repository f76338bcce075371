#pragma once

#include "editor/modes/mode.h"
#include "editor/panels/edit/stance_editor.h"

namespace sinew {

// Handles for surfaces, rails and pins, laid over live play or over a take under review. That base mode goes on
// supplying the picture, and receives the edits.
class EditMode : public Mode {
public:
    EditMode(Session& live, Mode& first) : Mode(live), base(&first) {}

    Mode* base; // Never null.

    void enter() override { session.steering.hold(session.cursor()); }
    void advance(double frameSeconds) override { base->advance(frameSeconds); }
    [[nodiscard]] bool isLive() const override { return base->isLive(); }
    [[nodiscard]] bool isAtRest() const override { return base->isAtRest(); }

    [[nodiscard]] const std::shared_ptr<const SandboxScene>& scene() const override { return base->scene(); }
    [[nodiscard]] Params params() const override { return base->params(); }
    [[nodiscard]] Frame frame() const override { return base->frame(); }
    [[nodiscard]] double seconds() const override { return base->seconds(); }
    [[nodiscard]] Review* shownReview() const override { return base->shownReview(); }

    void edit(const Setting& setting, UndoGroup group) override { base->edit(setting, group); }
    void editScene(SceneEdit change, UndoGroup group) override { base->editScene(std::move(change), group); }
    bool perform(Command command) override;
    [[nodiscard]] bool canUndo() const override { return base->canUndo(); }
    [[nodiscard]] bool canRedo() const override { return base->canRedo(); }

    void chooseOverlays(ShowParams& show) const override { show.surface = show.reach = true; }
    void addToPicture(const Frame& frame, const Params& params, std::vector<DrawList>& views) const override {
        base->addToPicture(frame, params, views);
    }
    [[nodiscard]] Hud hud(const PanelInput& input) const override;
    void drawBars(Area& view, const PanelInput& input, Requests& requests) override {
        base->drawBars(view, input, requests);
    }
    void drawEditor(const Area& view, const PanelInput& input, Requests& requests) override;

private:
    StanceEditor editor;
};

} // namespace sinew
