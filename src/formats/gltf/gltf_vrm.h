#pragma once

#include "formats/gltf/gltf_meshes.h"
#include "formats/gltf/gltf_nodes.h"

namespace sinew {

// What a VRM 0.x or 1.0 avatar says of its own rig. Empty for any other file. `meshUses` are by node.
RigHints readVrmHints(const nlohmann::json& json, const NodeTree& tree, const std::map<int, MeshUse>& meshUses);

} // namespace sinew
