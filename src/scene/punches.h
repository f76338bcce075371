#pragma once

#include "scene/world.h"

namespace sinew {

// Each stance's punches, as links from a hand to its target, in the order of stances and then of actors. Throws
// InputError with the path of the field at fault.
std::vector<Link> buildPunches(const SceneSpec& spec, const Scene& scene);

// As a tick begins, so that no puncher sees later than another: puts the targets in `world.punches`.
void aimPunches(const Scene& scene, World& world);

// One actor's combination in the present stance.
std::span<const Punch> punchesOf(int actor, const Scene& scene, const World& world);

} // namespace sinew
