#pragma once

#include "formats/gltf/gltf_nodes.h"
#include "model/model.h"

namespace sinew {

// What a VRM 0.x or 1.0 avatar says of its own rig. Empty for any other file.
RigHints readVrmHints(const nlohmann::json& json, const NodeTree& tree);

} // namespace sinew
