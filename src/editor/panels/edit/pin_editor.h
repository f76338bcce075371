#pragma once

#include "editor/panels/panel_input.h"
#include "editor/panels/widgets/viewport_handles.h"

namespace sinew {

// The hips, feet, pinned hands and whatever the head and hands are turned to. They point into `body`.
std::vector<Handle> pinHandles(const Actor& actor, const ActorFrame& frame, BodyStance& body);

// The rest of a body's stance. Returns whether it changed.
bool drawBodyFields(const Actor& actor, const ActorFrame& frame, BodyStance& body);

} // namespace sinew
