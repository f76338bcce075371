#pragma once

#include "scene/world.h"

// What hands and loose props do in a tick of the world, in the order of these calls.
namespace sinew {

// Before any actor: acts on the button, lets props fall, and adds to `world.pulls` the hands that follow a prop.
void beginHandling(const Scene& scene, GripOrder order, World& world);

// Before an actor: tells its hands, in `world.inputs`, what they hold.
void addHandInputs(const Scene& scene, int actor, ActorInput& input, World& world);

// After an actor: moves the props that its hands carry, and adds its grips and releases to its frame's events.
void carryProps(const Scene& scene, int actor, World& world);

} // namespace sinew
