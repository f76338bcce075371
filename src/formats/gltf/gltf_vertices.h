#pragma once

#include "formats/gltf/gltf_materials.h"

namespace sinew {

// The run of a model's bindings that a mesh's vertices index: a skin's, or one for a rigid mesh.
struct BindingRange {
    unsigned first = 0;
    unsigned count = 1;
    bool skinned = false;
};

// Fills the mesh's `vertices` and `moreInfluences`, and tells the model of any repairs. Throws InputError.
void importVertices(const GltfDocument& document, const tinygltf::Primitive& primitive, BindingRange bindings,
                    const ImportedMaterial& material, Mesh& mesh, Model& model);

} // namespace sinew
