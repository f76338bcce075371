#include "sim/obstacles.h"

namespace sinew {

Capsule placedCollider(const Collider& collider, const Pose& pose, const Transform& root) {
    const Capsule inActor = collider.in(pose);
    return {root.point(inActor.from), root.point(inActor.to), inActor.radius};
}

NearObstacles::NearObstacles(const Scene& scene, int index, const World& world) {
    const NeckRig& neck = *scene.actor(index).neck;
    const Transform& root = world.frame.actors[index].root;
    neckBase = world.actors[index].pose.position(neck.joints.front());
    reach = neck.length * (1.1F + world.params.neck.maxStretch);
    const auto addFromWorld = [&](const Capsule& capsule) {
        add({root.localPoint(capsule.from), root.localPoint(capsule.to), capsule.radius});
    };

    std::ranges::for_each(scene.obstacles[world.params.selected.stance], addFromWorld);
    for (int other = 0; other < std::ssize(world.actors); ++other)
        for (const Collider& collider : scene.actor(other).colliders)
            addFromWorld(placedCollider(collider, world.actors[other].pose, world.frame.actors[other].root));
}

void NearObstacles::add(const Capsule& capsule) {
    const auto distance = [&](const Capsule& each) { return each.distance(neckBase); };
    if (distance(capsule) > reach)
        return;
    if (count < capsules.size())
        capsules[count++] = capsule;
    else if (Capsule& farthest = *std::ranges::max_element(capsules, {}, distance);
             distance(capsule) < distance(farthest))
        farthest = capsule;
}

} // namespace sinew
