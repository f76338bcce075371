#pragma once

#include "formats/gltf/gltf_document.h"

// Both throw InputError for a file that is over a limit. They use the counts that it declares, so they refuse it before
// anything large is allocated.
namespace sinew {

void checkListLengths(const nlohmann::json& json, const GltfLimits& limits);
void checkLimits(const tinygltf::Model& file, const GltfLimits& limits);

} // namespace sinew
