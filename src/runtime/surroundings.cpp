#include "runtime/surroundings.h"

#include <algorithm>

namespace sinew {
namespace {

// In chain lengths.
constexpr float chainSearchRange = 1.1F; // From the base, before any stretch.
constexpr float groundRadius = 100;      // The ground stands as a ball too large to show its curve.

} // namespace

Capsule placedCollider(const Collider& collider, const Pose& pose, const Transform& root) {
    const Capsule inActor = collider.in(pose);
    return {root.point(inActor.from), root.point(inActor.to), inActor.radius};
}

void NearCapsules::add(const Capsule& inWorld) {
    if (const float gap = inWorld.distance(root->point(centre)); gap > range || !std::isfinite(gap))
        return;
    const Capsule capsule{root->localPoint(inWorld.from), root->localPoint(inWorld.to), inWorld.radius};
    if (!isFinite(capsule.from + capsule.to))
        return;
    const auto distance = [&](const Capsule& each) { return each.distance(centre); };
    if (count < capsules.size())
        capsules[count++] = capsule;
    else if (Capsule& farthest = *std::ranges::max_element(capsules, {}, distance);
             distance(capsule) < distance(farthest))
        farthest = capsule;
}

NearCapsules capsulesNearChain(const ChainPart& chain, const NeckParams& params, const Pose& pose,
                               std::span<const Collider> own, const Transform& root, const Surroundings& around) {
    NearCapsules near(root, chain.base(pose), chain.rig.length * (chainSearchRange + params.maxStretch));
    for (const Capsule& obstacle : around.obstacles)
        near.add(obstacle);

    if (around.ground != nullptr) {
        const float radius = groundRadius * chain.rig.length;
        const vec3 centre =
            across(root.translation, upAxis) + upAxis * (around.ground->heightBelow(root.translation) - radius);
        near.add({centre, centre, radius});
    }

    const auto addBody = [&](const Neighbour& body) {
        for (const Collider& collider : body.colliders)
            near.add(placedCollider(collider, *body.pose, *body.root));
    };
    std::ranges::for_each(around.neighbours, addBody);
    if (std::ranges::find(around.neighbours, &pose, &Neighbour::pose) == around.neighbours.end())
        addBody({own, &pose, &root});
    return near;
}

} // namespace sinew
