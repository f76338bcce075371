#pragma once

#include "editor/modes/mode.h"

namespace sinew {

// The world runs, and the mouse drives an actor.
class PlayMode : public Mode {
public:
    using Mode::Mode;

    [[nodiscard]] Hud hud(const PanelInput& input) const override;
};

} // namespace sinew
