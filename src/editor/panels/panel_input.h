#pragma once

#include "analysis/history.h"
#include "analysis/reach_map.h"
#include "editor/commands/request.h"

namespace sinew {

// The camera as the last picture had it, in world space.
struct Viewpoint {
    mat4 worldToClip{1};
    vec3 eye{0};
    vec3 lookAt{0};
};

// What the panels show in one frame.
struct PanelInput {
    const SandboxScene& scene;
    const Params& params;
    const Frame& frame;
    const History& history;
    const AutopilotState& autopilot;
    Viewpoint viewpoint;
    Status status;
    const ReachMap* reachMap; // Null unless one is shown.

    [[nodiscard]] const ActorFrame& driven() const { return frame.actors[params.selected.actor]; }
};

} // namespace sinew
