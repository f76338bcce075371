#pragma once

#include "formats/gltf/gltf_document.h"
#include "model/model.h"

namespace sinew {

// A material, with the texture coordinates that a mesh must use for it.
struct ImportedMaterial {
    Material material;
    int uvSet = 0; // The n of TEXCOORD_n.
    glm::mat3x2 uvTransform{1};
    bool hasMaps = false;
};

// One for each of the file's materials. Their images go into `model`; one that cannot be loaded adds a warning there.
std::vector<ImportedMaterial> importMaterials(GltfDocument& document, size_t maxPixels, Model& model);

} // namespace sinew
