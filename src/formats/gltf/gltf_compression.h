#pragma once

#include "formats/gltf/gltf_document.h"

// Both throw InputError for damaged data.
namespace sinew {

// Takes a buffer view's EXT_meshopt_compression object, and the bytes that it names.
std::string decodeMeshopt(const nlohmann::json& extension, std::string_view packed);

// Gives each primitive that has KHR_draco_mesh_compression plain accessors of its own.
void decodeDraco(GltfDocument& document);

// The part of a stream's format that the decoder lacks, such as "the COLOR filter"; empty if there is none.
std::string_view undecodableMeshopt(const nlohmann::json& extension, std::string_view packed);

} // namespace sinew
