#pragma once

#include "scene/world.h"

namespace sinew {

// One of an actor's colliders, as its pose and root now place it. World space.
Capsule placedCollider(const Collider& collider, const Pose& pose, const Transform& root);

// The nearest of what one actor might touch, in its actor space.
class NearObstacles {
public:
    static NearObstacles forNeck(const Scene& scene, int index,
                                 const World& world); // Ground, props, and every actor's body.
    static NearObstacles forSprings(const Scene& scene, int index, const World& world); // Props.

    [[nodiscard]] std::span<const Capsule> list() const { return {capsules.data(), count}; }

private:
    NearObstacles(const Scene& scene, int index, const World& world, vec3 around, float within);
    void add(const Capsule& inWorld);

    const Transform* root;
    vec3 centre; // Actor space.
    float reach;
    std::array<Capsule, 10> capsules;
    size_t count = 0;
};

} // namespace sinew
