#pragma once

#include "formats/gltf/gltf_source.h"

#include <tiny_gltf.h>

namespace sinew {

// A glTF file, parsed, within its limits and decompressed. tinygltf does not validate, so indices go through `itemAt`
// and data through `Accessor`.
struct GltfDocument {
    GltfDocument(const Path& path, const GltfLimits& limits);

    GltfSource source;
    tinygltf::Model file;                // Without buffers and images, which tinygltf would fetch from anywhere.
    std::vector<std::string_view> views; // The bytes of each of the file's buffer views.
    std::vector<std::string> warnings;
};

} // namespace sinew
