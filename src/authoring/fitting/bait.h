#pragma once

#include "authoring/fitting/model_scene.h"

namespace sinew {

// Gives the animal in `scene` something to watch and strike at, and a strike to suit its size. One that stands on legs
// gets an apple on a sapling, and any other a fish. `reachable` are points that its neck can get to from `pose`; the
// bait goes beyond the one that is clearest of its body, by as much as a lunge makes up. Returns the box round it.
Bounds addBait(const Model& model, const Pose& pose, std::span<const vec3> reachable, const Stock& stock,
               SandboxSpec& scene);

} // namespace sinew
