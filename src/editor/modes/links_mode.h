#pragma once

#include "editor/modes/mode.h"
#include "editor/panels/links/link_panel.h"

namespace sinew {

// Makes and edits links in live play. The world holds still between the two clicks that make one.
class LinksMode : public Mode {
public:
    using Mode::Mode;

    void enter() override;
    void advance(double frameSeconds) override;
    bool perform(Command command) override;

    void chooseOverlays(ShowParams& show) const override;
    [[nodiscard]] Hud hud(const PanelInput& input) const override;
    void drawEditor(const Area& view, const PanelInput& input, Requests& requests) override;

private:
    LinkPanel panel;
};

} // namespace sinew
