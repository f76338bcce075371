#include "scene/parts/vrm_parts.h"

#include "scene/joint_reference.h"

namespace sinew {
namespace {

std::string colliderGroupName(size_t index) {
    return "group_" + std::to_string(index);
}

} // namespace

std::vector<SpringSpec> declaredSprings(const Model& model) {
    const auto reference = [&](int joint) { return jointReference(model.skeleton, joint); };
    std::vector<SpringSpec> springs;
    for (const SpringHint& hint : model.hints.springs) {
        SpringSpec spring{.from = reference(hint.bones.front().joint),
                          .to = reference(hint.end),
                          .radius = 0,
                          .centre = reference(hint.centre)};
        for (const SpringBoneHint& bone : hint.bones)
            spring.bones.push_back({static_cast<const VrmBoneValues&>(bone), reference(bone.joint)});
        for (const size_t group : hint.colliderGroups)
            spring.colliderGroups.push_back(colliderGroupName(group));
        springs.push_back(std::move(spring));
    }
    return springs;
}

void settleDeclaredParts(const Model& model, PartSpecs& parts) {
    const auto reference = [&](int joint) { return jointReference(model.skeleton, joint); };
    if (parts.constraints.empty())
        for (const NodeConstraint& each : model.hints.constraints)
            parts.constraints.push_back(
                {each.type, reference(each.joint), reference(each.source), each.axis, each.weight});

    const auto listsGroups = [](const SpringSpec& spring) { return !spring.colliderGroups.empty(); };
    if (!parts.colliderGroups.empty() || std::ranges::none_of(parts.springs, listsGroups))
        return;
    for (const std::vector<ColliderHint>& declared : model.hints.colliderGroups) {
        ColliderGroupSpec group{colliderGroupName(parts.colliderGroups.size())};
        for (const ColliderHint& each : declared)
            group.colliders.push_back({reference(each.joint), each.shape.from, each.shape.to, each.shape.radius});
        parts.colliderGroups.push_back(std::move(group));
    }
}

} // namespace sinew
