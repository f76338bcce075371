#pragma once

#include "sim/world.h"

namespace sinew {

// One of an actor's colliders, as its pose and root now place it. World space.
Capsule placedCollider(const Collider& collider, const Pose& pose, const Transform& root);

// The nearest of what one actor's neck might touch, in its actor space: props, other actors, and its own body.
class NearObstacles {
public:
    NearObstacles(const Scene& scene, int index, const World& world);

    [[nodiscard]] std::span<const Capsule> list() const { return {capsules.data(), count}; }

private:
    void add(const Capsule& capsule);

    vec3 neckBase{0};
    float reach = 0;
    std::array<Capsule, 10> capsules;
    size_t count = 0;
};

} // namespace sinew
