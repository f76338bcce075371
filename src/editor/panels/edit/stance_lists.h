#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// The stances and their cameras: choose, add, copy, rename and delete. Returns whether `edit` changed.
bool drawStancesAndCameras(const PanelInput& input, SceneEdit& edit, Requests& requests);

} // namespace sinew
