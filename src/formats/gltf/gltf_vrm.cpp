#include "formats/gltf/gltf_vrm.h"

namespace sinew {

RigHints readVrmHints(const nlohmann::json& json, const NodeTree& tree) {
    RigHints hints;
    // Avatars in the wild name nodes that they do not have.
    const auto jointAt = [&](const nlohmann::json& node) {
        return node.is_number_unsigned() && node < tree.jointOfNode.size() ? tree.jointOf(node) : noJoint;
    };
    const auto addBone = [&](const std::string& name, const nlohmann::json& bone) {
        if (const int joint = jointAt(jsonAt(bone, "/node")); joint != noJoint)
            hints.humanBones[name] = joint;
    };
    const auto addSpring = [&](const nlohmann::json& node) {
        if (const int joint = jointAt(node); joint != noJoint)
            hints.springBases.push_back(joint);
    };

    for (const auto& bone : jsonAt(json, "/extensions/VRM/humanoid/humanBones"))
        addBone(bone.value("bone", ""), bone);
    for (const auto& group : jsonAt(json, "/extensions/VRM/secondaryAnimation/boneGroups"))
        std::ranges::for_each(jsonAt(group, "/bones"), addSpring);

    for (const auto& bone : jsonAt(json, "/extensions/VRMC_vrm/humanoid/humanBones").items())
        addBone(bone.key(), bone.value());
    for (const auto& spring : jsonAt(json, "/extensions/VRMC_springBone/springs"))
        addSpring(jsonAt(spring, "/joints/0/node"));
    return hints;
}

} // namespace sinew
