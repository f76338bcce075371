#include "formats/gltf/gltf_vrm.h"

namespace sinew {
namespace {

// The morph weights of the preset expression "blink". Version 0 binds meshes, in percent, and version 1 nodes.
std::map<int, float> readVrmBlink(const nlohmann::json& json, const std::map<int, MeshUse>& meshUses) {
    std::map<int, float> blink;
    const auto addBind = [&](const nlohmann::json& bind, const MeshUse& use, float fullWeight) {
        const auto& target = jsonAt(bind, "/index");
        const auto& weight = jsonAt(bind, "/weight");
        if (target.is_number_unsigned() && target.get<size_t>() < static_cast<size_t>(use.morphs) && weight.is_number())
            blink[use.firstMorph + target.get<int>()] = std::clamp(weight.get<float>() / fullWeight, 0.0F, 1.0F);
    };
    std::map<nlohmann::json, const MeshUse*> byMesh;
    std::map<nlohmann::json, const MeshUse*> byNode;
    for (const auto& [node, use] : meshUses) {
        byMesh.emplace(use.mesh, &use);
        byNode.emplace(node, &use);
    }
    for (const auto& group : jsonAt(json, "/extensions/VRM/blendShapeMaster/blendShapeGroups"))
        if (jsonAt(group, "/presetName") == "blink")
            for (const auto& bind : jsonAt(group, "/binds"))
                if (const auto use = byMesh.find(jsonAt(bind, "/mesh")); use != byMesh.end())
                    addBind(bind, *use->second, 100);
    for (const auto& bind : jsonAt(json, "/extensions/VRMC_vrm/expressions/preset/blink/morphTargetBinds"))
        if (const auto use = byNode.find(jsonAt(bind, "/node")); use != byNode.end())
            addBind(bind, *use->second, 1);
    return blink;
}

} // namespace

RigHints readVrmHints(const nlohmann::json& json, const NodeTree& tree, const std::map<int, MeshUse>& meshUses) {
    RigHints hints{.blink = readVrmBlink(json, meshUses)};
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
