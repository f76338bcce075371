#pragma once

#include "sim/world.h"

namespace sinew {

// Joins one actor's strike to the world's prey, for one tick.
class Hunter {
public:
    Hunter(const NeckRig& neck, ActorState& actorState, ActorFrame& actorFrame, World& wholeWorld)
        : rig(neck), actor(actorState), state(actorState.hunter), frame(actorFrame), world(wholeWorld) {}

    // Before the neck solver: turns the frame's target into the strike's goal.
    NeckInput aim(bool click);

    // After it: catches the prey, carries it and swallows it.
    void bite();

private:
    [[nodiscard]] vec3 neckBase() const { return actor.pose.position(rig.joints.front()); }
    [[nodiscard]] vec3 velocityOf(const PreyState& prey) const;
    [[nodiscard]] int bestPrey() const;
    void begin();
    void carry(PreyState& prey, Transform& drawn);

    const NeckRig& rig;
    const ActorState& actor;
    HunterState& state;
    ActorFrame& frame;
    World& world;
};

} // namespace sinew
