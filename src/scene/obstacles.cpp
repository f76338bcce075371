#include "scene/obstacles.h"

namespace sinew {

Capsule placedCollider(const Collider& collider, const Pose& pose, const Transform& root) {
    const Capsule inActor = collider.in(pose);
    return {root.point(inActor.from), root.point(inActor.to), inActor.radius};
}

NearObstacles::NearObstacles(const Scene& scene, int index, const World& world, vec3 around, float within)
    : root(&world.frame.actors[index].root), centre(around), reach(within) {
    for (const Capsule& obstacle : scene.obstacles[world.params.selected.stance])
        add(obstacle);
}

NearObstacles NearObstacles::forNeck(const Scene& scene, int index, const World& world) {
    const NeckRig& neck = *scene.actor(index).neck;
    NearObstacles near(scene, index, world, world.actors[index].pose.position(neck.joints.front()),
                       neck.length * (1.1F + world.params.neck.maxStretch));
    // The ground, as a ball too large to show its curve.
    const float radius = 100 * neck.length;
    const vec3 below = across(world.frame.actors[index].root.translation, upAxis) +
                       upAxis * (scene.spec.environment.groundHeight - radius);
    near.add({below, below, radius});
    for (int other = 0; other < std::ssize(world.actors); ++other)
        for (const Collider& collider : scene.actor(other).colliders)
            near.add(placedCollider(collider, world.actors[other].pose, world.frame.actors[other].root));
    return near;
}

NearObstacles NearObstacles::forSprings(const Scene& scene, int index, const World& world) {
    float farthest = 0;
    for (const Particle& particle : world.actors[index].particles)
        farthest = std::max(farthest, glm::dot(particle.position, particle.position));
    return {scene, index, world, vec3(0), 1.2F * std::sqrt(farthest)};
}

void NearObstacles::add(const Capsule& inWorld) {
    if (inWorld.distance(root->point(centre)) > reach)
        return;
    const Capsule capsule{root->localPoint(inWorld.from), root->localPoint(inWorld.to), inWorld.radius};
    const auto distance = [&](const Capsule& each) { return each.distance(centre); };
    if (count < capsules.size())
        capsules[count++] = capsule;
    else if (Capsule& farthest = *std::ranges::max_element(capsules, {}, distance);
             distance(capsule) < distance(farthest))
        farthest = capsule;
}

} // namespace sinew
