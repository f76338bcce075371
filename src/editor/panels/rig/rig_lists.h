#pragma once

#include "editor/panels/panel_input.h"

namespace sinew {

// The lists on the rig panel's pages. The first two return whether they changed anything.
bool drawSpringList(std::vector<SpringSpec>& springs);
bool drawColliderList(std::vector<ColliderSpec>& colliders);
void drawClipList(const PanelInput& input, Requests& requests);

} // namespace sinew
