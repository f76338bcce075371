#pragma once

#include "ui/request.h"
#include "ui/widgets.h"

namespace sinew {

// The keys that matter now, along the bottom of the picture.
void drawKeyHints(const Area& view, const Scene& scene, Selection selected, const Status& status);

} // namespace sinew
