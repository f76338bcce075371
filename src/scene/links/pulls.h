#pragma once

#include "scene/world.h"

namespace sinew {

// Whether its stance is shown, what it follows is there, and the mouse cannot take its effector over.
bool isInForce(const Link& link, const Scene& scene, const Frame& frame);

// As a tick begins: fades each link, and lists in `world.pulls` those that are in force.
void gatherPulls(const Scene& scene, const SceneClient& client, World& world);

// Lays the goals of one actor's pulls over those in `world.inputs`.
void addPulledGoals(const Scene& scene, int actor, World& world);

// The entry of `world.inputs` for an effector, which is added if there is none.
EffectorInput& inputFor(int effector, World& world);

} // namespace sinew
