#pragma once

#include "io/files.h"
#include "model/model.h"
#include "motion/input_error.h"

#include <fmt/format.h>
#include <tiny_gltf.h>

namespace sinew {

// A parsed glTF file. tinygltf does not validate, so indices go through `itemAt` and accessors through `readAccessor`.
struct GltfDocument {
    tinygltf::Model file;
    std::map<int, std::vector<unsigned char>> encodedImages; // By index; one that could not be read is absent.
};

// Throws InputError.
GltfDocument parseGltf(const Path& path);

template <class Item>
const Item& itemAt(const std::vector<Item>& list, int index, std::string_view kind) {
    if (index < 0 || index >= std::ssize(list))
        throw InputError(fmt::format("{} {} is referred to, but the file has {}", kind, index, list.size()));
    return list[index];
}

} // namespace sinew
