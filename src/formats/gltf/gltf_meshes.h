#pragma once

#include "formats/gltf/gltf_vertices.h"

namespace sinew {

// One node's use of a mesh.
struct MeshUse {
    int mesh = 0;
    BindingRange bindings;
    int firstMorph = 0; // Where its weights start in Model::morphWeights.
    int morphs = 0;
};

// Adds a Mesh for each primitive that has triangles. Throws InputError.
void importMesh(const GltfDocument& document, const MeshUse& use, std::span<const ImportedMaterial> materials,
                Model& model);

} // namespace sinew
