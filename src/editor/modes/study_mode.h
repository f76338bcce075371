#pragma once

#include "analysis/classic_study.h"
#include "editor/modes/mode.h"

namespace sinew {

// The world stands still, and the classic neck solver is shown one step at a time. The scene must have a creature.
class StudyMode : public Mode {
public:
    using Mode::Mode;

    void enter() override;
    bool followSession() override;
    void advance(double frameSeconds) override { cursor.advance(*study, static_cast<float>(frameSeconds)); }
    [[nodiscard]] bool isLive() const override { return false; }
    [[nodiscard]] bool isAtRest() const override { return cursor.paused; }
    [[nodiscard]] Frame frame() const override;

    bool perform(Command command) override;

    void chooseOverlays(ShowParams& show) const override { show.surface = false; }
    void addToPicture(const Frame& frame, const Params& params, std::vector<DrawList>& views) const override;
    [[nodiscard]] Hud hud(const PanelInput& input) const override;
    void drawBars(Area& view, const PanelInput& input, Requests& requests) override;

private:
    void solve();

    std::optional<ClassicStudy> study;
    StudyCursor cursor;
    int sceneVersion = 0;
    int paramsVersion = 0;
};

} // namespace sinew
