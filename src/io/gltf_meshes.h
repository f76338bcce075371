#pragma once

#include "io/gltf_document.h"

namespace sinew {

// The run of a model's bindings that a mesh's vertices index: a skin's, or one for a rigid mesh.
struct BindingRange {
    unsigned first = 0;
    unsigned count = 1;
    bool skinned = false;
};

// Adds a Mesh for each primitive that has triangles. Throws InputError.
void importMesh(const tinygltf::Model& file, int index, BindingRange bindings, std::span<const Material> materials,
                Model& model);

} // namespace sinew
