#pragma once

#include "editor/panels/panel_input.h"
#include "editor/panels/widgets/viewport_handles.h"

namespace sinew {

// The hips, the feet, the pins and goals, and whatever the hands are turned to. They point into `pose`.
std::vector<DragHandle> pinHandles(const Actor& actor, int lead, const ActorFrame& frame, PoseSpec& pose);

// The rest of what a stance asks of an actor's effectors. Returns whether it changed.
bool drawPoseFields(const Actor& actor, int lead, const ActorFrame& frame, PoseSpec& pose);

} // namespace sinew
