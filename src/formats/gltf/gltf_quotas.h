#pragma once

#include "formats/gltf/gltf_document.h"

// Both go by the counts that a file declares, so they refuse before anything large is allocated.
namespace sinew {

void checkListLengths(const nlohmann::json& json, const GltfLimits& limits);
void checkLimits(const tinygltf::Model& file, const GltfLimits& limits);

} // namespace sinew
