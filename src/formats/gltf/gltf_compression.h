#pragma once

#include "formats/gltf/gltf_document.h"

// Both throw InputError for damaged data.
namespace sinew {

// Takes a buffer view's EXT_meshopt_compression object, and the bytes that it names.
std::string decodeMeshopt(const nlohmann::json& extension, std::string_view packed);

// Gives each primitive that has KHR_draco_mesh_compression plain accessors of its own.
void decodeDraco(GltfDocument& document);

} // namespace sinew
