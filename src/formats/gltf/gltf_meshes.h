#pragma once

#include "formats/gltf/gltf_vertices.h"

namespace sinew {

// One node's use of a mesh.
struct MeshUse {
    int mesh = 0;
    BindingRange bindings;
    std::vector<float> morphWeights; // At rest.
    int firstMorph = -1;             // Of the model's morph weights, if a clip animates these.
};

// Adds a Mesh for each primitive that has triangles. Throws InputError.
void importMesh(const GltfDocument& document, const MeshUse& use, std::span<const ImportedMaterial> materials,
                Model& model);

} // namespace sinew
