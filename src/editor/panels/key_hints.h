#pragma once

#include "editor/panels/request.h"
#include "editor/panels/widgets.h"

namespace sinew {

// The keys that matter now, along the bottom of the picture.
void drawKeyHints(const Area& view, const Scene& scene, Selection selected, const Status& status);

} // namespace sinew
