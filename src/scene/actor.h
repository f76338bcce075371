#pragma once

#include "scene/world.h"

namespace sinew {

struct ActorInput {
    std::optional<vec2> pointer; // Without one it is on autopilot.
    bool strike = false;
    vec3 swim{0};
    int victim = -1; // Another actor to strike at, in place of prey.
};

// Adds one to the end of the world's lists, in its rest pose.
void addActor(const Actor& actor, const Transform& root, World& world);

// Starts a fade from its present pose to whatever its stance gives next.
void leaveStance(const ActorFrame& frame, ActorState& state);

// Puts it in its stance's clip and arch, with no solver, and moves the clip on by `seconds`.
void sampleBasePose(const Actor& actor, const ActorStance& stance, float seconds, ActorState& state);

// One actor's tick: root, target, base pose, solver.
void stepActor(const Scene& scene, int index, const ActorInput& input, World& world);

} // namespace sinew
