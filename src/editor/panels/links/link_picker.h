#pragma once

#include "editor/panels/widgets/viewport_handles.h"
#include "editor/session/link_picking.h"

// Shows in the picture what can be picked for a link, and names what is under the pointer. Each function returns that.
// The projection is from world space.
namespace sinew {

constexpr ImU32 linkColour = IM_COL32(217, 140, 255, 255);

std::optional<Follower> pointAtFollower(const PosedFrame& posed, const Projection& projection,
                                        std::optional<vec2> pointer);

// A dot is the joint or the prop itself. Anywhere else on a body or a prop is that point of its surface.
std::optional<Leader> pointAtLeader(const SandboxScene& scene, const PosedFrame& posed, Follower follower,
                                    const Projection& projection, std::optional<vec2> pointer);

// "worker's left hand".
std::string spokenFollower(const Scene& scene, Follower follower);

} // namespace sinew
