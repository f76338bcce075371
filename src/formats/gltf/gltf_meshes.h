#pragma once

#include "formats/gltf/gltf_vertices.h"

namespace sinew {

// One node's use of a mesh.
struct MeshUse {
    int mesh = 0;
    BindingRange bindings;
    std::vector<float> morphWeights; // At rest.
    int firstMorph = -1;             // Where these start in Model::morphWeights; -1 if no clip animates them.
};

// Adds a Mesh for each primitive that has triangles. Throws InputError.
void importMesh(const GltfDocument& document, const MeshUse& use, std::span<const ImportedMaterial> materials,
                Model& model);

} // namespace sinew
