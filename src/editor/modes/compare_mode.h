#pragma once

#include "editor/modes/play_mode.h"

namespace sinew {

// Live play, beside a twin world that uses the other neck solver. The scene must have a creature.
class CompareMode : public PlayMode {
public:
    using PlayMode::PlayMode;

    void enter() override;
    bool followSession() override { return sceneVersion == session.sceneVersion(); }
    void advance(double frameSeconds) override { session.advance(frameSeconds, &*duel); }

    void addToPicture(const Frame& frame, const Params& params, std::vector<DrawList>& views) const override;
    [[nodiscard]] Hud hud(const PanelInput& input) const override;
    void drawOverPicture(const Area& view) const override { drawDuelScores(view, duel->scores()); }

private:
    std::optional<SolverDuel> duel;
    int sceneVersion = 0;
};

} // namespace sinew
