#pragma once

#include "formats/gltf/gltf_meshes.h"
#include "formats/gltf/gltf_nodes.h"

namespace sinew {

// Fills `model.hints` with what a VRM 0.x or 1.0 avatar says of its own rig, and warns of what cannot be used.
// `meshUses` are by node.
void readVrm(const nlohmann::json& json, const NodeTree& tree, const std::map<int, MeshUse>& meshUses, Model& model);

// Its parts.
void readVrmFace(const nlohmann::json& json, const std::map<int, MeshUse>& meshUses, Model& model);
void readVrmSprings(const nlohmann::json& json, const NodeTree& tree, Model& model);
void readVrmConstraints(const nlohmann::json& json, const NodeTree& tree, Model& model);

} // namespace sinew
