#pragma once

#include "io/gltf_document.h"

namespace sinew {

// One for each of the file's materials. Their images go into `model`; one that cannot be had is a warning there.
std::vector<Material> importMaterials(const GltfDocument& document, Model& model);

} // namespace sinew
