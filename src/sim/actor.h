#pragma once

#include "sim/world.h"

namespace sinew {

struct ActorInput {
    std::optional<vec2> pointer; // Without one it is on autopilot.
    bool strike = false;
    vec3 swim{0};
    int victim = -1; // Another actor to strike at, in place of prey.
};

// Adds one to the end of the world's lists, in its rest pose.
void addActor(const Actor& actor, const Transform& root, World& world);

// One actor's tick: root, target, base pose, solver.
void stepActor(const Scene& scene, int index, const ActorInput& input, World& world);

} // namespace sinew
