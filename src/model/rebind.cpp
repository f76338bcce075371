#include "model/rebind.h"

namespace sinew {
namespace {

void rebindHints(std::span<const int> matches, RigHints& hints) {
    const auto isLost = [](const auto& each) { return each.joint == noJoint; };
    for (auto& bone : hints.humanBones)
        bone.second = matches[bone.second];
    std::erase_if(hints.humanBones, [](const auto& bone) { return bone.second == noJoint; });
    for (SpringHint& spring : hints.springs) {
        for (SpringBoneHint& bone : spring.bones)
            bone.joint = matches[bone.joint];
        spring.end = matches[spring.end];
        spring.centre = spring.centre == noJoint ? noJoint : matches[spring.centre];
    }
    // A joint is matched only if its ancestors are.
    std::erase_if(hints.springs, [](const SpringHint& spring) { return spring.end == noJoint; });
    for (std::vector<ColliderHint>& group : hints.colliderGroups) {
        for (ColliderHint& collider : group)
            collider.joint = matches[collider.joint];
        std::erase_if(group, isLost);
    }
    hints.constraints.clear(); // The older skeleton's scene states those that it ran with, and must get no others.
}

} // namespace

std::optional<std::vector<int>> matchJoints(const Skeleton& newer, const Skeleton& older) {
    // By parent and name. Siblings of one name match in their order.
    std::multimap<std::pair<int, std::string_view>, int> unmatched;
    for (int joint = 0; joint < older.size(); ++joint)
        unmatched.insert({{older.joints[joint].parent, older.joints[joint].name}, joint});
    std::vector<int> matches;
    for (const Joint& joint : newer.joints) {
        const std::pair<int, std::string_view> key{joint.parent == noJoint ? noJoint : matches[joint.parent],
                                                   joint.name};
        const auto found = unmatched.lower_bound(key);
        const bool parentIsNew = joint.parent != noJoint && key.first == noJoint;
        const bool isNew = parentIsNew || found == unmatched.end() || found->first != key;
        matches.push_back(isNew ? noJoint : found->second);
        if (!isNew)
            unmatched.erase(found);
    }
    return unmatched.empty() ? std::optional(matches) : std::nullopt;
}

void rebind(const Skeleton& older, std::span<const int> matches, Model& model) {
    const Pose rest = restPose(model.skeleton);
    const int firstRoot = static_cast<int>(std::ranges::find(matches, 0) - matches.begin());
    for (Binding& binding : model.bindings) {
        int carrier = binding.joint;
        while (carrier != noJoint && matches[carrier] == noJoint)
            carrier = model.skeleton.joints[carrier].parent;
        carrier = carrier == noJoint ? firstRoot : carrier;
        if (carrier != binding.joint)
            binding.meshToJoint =
                glm::inverse(rest.inActor[carrier]) * rest.inActor[binding.joint] * binding.meshToJoint;
        binding.joint = matches[carrier];
    }
    for (Clip& clip : model.clips) {
        for (Track& track : clip.tracks)
            track.joint = matches[track.joint];
        std::erase_if(clip.tracks, [](const Track& track) { return track.joint == noJoint; });
    }
    rebindHints(matches, model.hints);
    model.skeleton = older;
}

} // namespace sinew
