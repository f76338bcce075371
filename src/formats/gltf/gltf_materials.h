#pragma once

#include "formats/gltf/gltf_document.h"
#include "model/model.h"

namespace sinew {

// A material, and what a mesh that wears it must do to its texture coordinates.
struct ImportedMaterial {
    Material material;
    int uvSet = 0;
    glm::mat3x2 uvTransform{1};
};

// One for each of the file's materials. Their images go into `model`; one that cannot be had is a warning there.
std::vector<ImportedMaterial> importMaterials(GltfDocument& document, size_t mostPixels, Model& model);

} // namespace sinew
