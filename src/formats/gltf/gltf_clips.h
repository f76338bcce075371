#pragma once

#include "formats/gltf/gltf_meshes.h"
#include "formats/gltf/gltf_nodes.h"

namespace sinew {

// The keys of `meshUses` are node indices. Throws InputError.
Clip importClip(const GltfDocument& document, const tinygltf::Animation& animation, const NodeTree& tree,
                const std::map<int, MeshUse>& meshUses);

} // namespace sinew
