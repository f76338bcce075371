#include "model/rebind.h"

namespace sinew {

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
    for (auto& bone : model.hints.humanBones)
        bone.second = matches[bone.second];
    std::erase_if(model.hints.humanBones, [](const auto& bone) { return bone.second == noJoint; });
    for (int& joint : model.hints.springBases)
        joint = matches[joint];
    std::erase(model.hints.springBases, noJoint);
    model.skeleton = older;
}

} // namespace sinew
