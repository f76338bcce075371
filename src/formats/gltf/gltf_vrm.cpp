#include "formats/gltf/gltf_vrm.h"

namespace sinew {

void readVrm(const nlohmann::json& json, const NodeTree& tree, const std::map<int, MeshUse>& meshUses, Model& model) {
    RigHints& hints = model.hints;
    const auto addBone = [&](const std::string& name, const nlohmann::json& bone, vec3 forward) {
        if (const int joint = tree.jointIfAny(jsonAt(bone, "/node")); joint != noJoint) {
            hints.humanBones[name] = joint;
            hints.forward = forward;
        }
    };
    for (const auto& bone : jsonAt(json, "/extensions/VRM/humanoid/humanBones"))
        addBone(bone.value("bone", ""), bone, {0, 0, -1});
    for (const auto& bone : jsonAt(json, "/extensions/VRMC_vrm/humanoid/humanBones").items())
        addBone(bone.key(), bone.value(), forwardAxis);
    readVrmFace(json, meshUses, model);
    readVrmSprings(json, tree, model);
    readVrmConstraints(json, tree, model);
}

} // namespace sinew
