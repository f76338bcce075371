#pragma once

#include "scene/actor.h"

namespace sinew {

// Whether a neck of this length would strike at a point, which is given from its base in actor space.
bool inStrikeRange(vec3 fromBase, float length, const StrikeParams& params);

// Where a rival snaps at a creature: the neck just behind its head. World space.
vec3 napeOf(const Scene& scene, int index, const World& world);

// Joins one actor's strike to the world's prey, for one tick.
class Hunter {
public:
    Hunter(const Scene& wholeScene, int index, World& wholeWorld)
        : scene(wholeScene), rig(*scene.actor(index).neck), actor(wholeWorld.actors[index]),
          state(wholeWorld.actors[index].hunter), frame(wholeWorld.frame.actors[index]), world(wholeWorld) {}

    // Before the neck solver, with the actor in its base pose: turns the frame's target into the strike's goal.
    NeckInput aim(const ActorInput& input, std::span<const Capsule> obstacles);

    // After it: catches the prey, carries it and swallows it.
    void bite();

private:
    [[nodiscard]] vec3 neckBase() const { return actor.pose.position(rig.joints.front()); }
    [[nodiscard]] vec3 seenVelocity(vec3 position, vec3 velocity) const;
    [[nodiscard]] int bestPrey() const;
    StrikeInput watch();
    void begin(int victim, std::span<const Capsule> obstacles);
    void carry(PreyState& prey, Transform& drawn);

    const Scene& scene;
    const NeckRig& rig;
    const ActorState& actor;
    HunterState& state;
    ActorFrame& frame;
    World& world;
};

} // namespace sinew
