#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// The lists on the rig panel's pages. The first returns whether it changed anything.
bool drawSpringList(std::vector<SpringSpec>& springs);
void drawClipList(const PanelInput& input, Requests& requests);

} // namespace sinew
