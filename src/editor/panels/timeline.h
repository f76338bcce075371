#pragma once

#include "analysis/review.h"
#include "editor/panels/request.h"
#include "editor/panels/widgets.h"

namespace sinew {

// The take's marks, loop and playhead, over a row of controls.
class Timeline {
public:
    static constexpr float rows = 2.6F;

    void draw(const Area& area, const Review& review, Requests& requests);

private:
    enum class Grip { Playhead, In, Out };

    void drawStrip(const Review& review, Playback& playback);

    Grip grip = Grip::Playhead;
};

} // namespace sinew
