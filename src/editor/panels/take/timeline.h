#pragma once

#include "analysis/take_curves.h"
#include "editor/commands/request.h"
#include "editor/panels/widgets/widgets.h"
#include "take/playback.h"

namespace sinew {

// The take's marks, loop and playhead, over a row of controls.
class Timeline {
public:
    static constexpr float rows = 2.6F;

    void draw(const Area& area, Playback& playback, const std::vector<Mark>& marks, const Status& status,
              Requests& requests);

private:
    enum class Grip { Playhead, In, Out };

    void drawStrip(const std::vector<Mark>& marks, Playback& playback);

    Grip grip = Grip::Playhead;
};

} // namespace sinew
