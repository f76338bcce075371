#pragma once

#include "take/playback.h"
#include "ui/request.h"
#include "ui/widgets.h"

namespace sinew {

void drawPlaybackBar(const Area& area, const Playback& playback, Requests& requests);

} // namespace sinew
