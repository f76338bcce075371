#pragma once

#include "formats/file/json.h"
#include "formats/gltf/gltf_uri.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <deque>

namespace sinew {

// A .gltf or .glb file as it is stored: its JSON, and the bytes of its buffers. FBX and BVH are converted first.
struct GltfSource {
    // Throws InputError, or nlohmann's exception for a value of the wrong type.
    GltfSource(const Path& path, const GltfLimits& limits);
    GltfSource(const GltfSource&) = delete;
    GltfSource& operator=(const GltfSource&) = delete;

    // The part of a buffer that an object with `buffer`, `byteOffset` and `byteLength` names.
    [[nodiscard]] std::string_view bytesOf(const nlohmann::json& view) const;

    nlohmann::json json;
    std::vector<std::string_view> buffers; // Empty for one that only stands in for compressed data.
    std::deque<std::string> storage;       // What the views point into.
    UriReader uris;
};

// The value at a path such as "/extensions/VRM", or null, which is also an empty list.
const nlohmann::json& jsonAt(const nlohmann::json& json, const std::string& path);

// A size or an index. Throws InputError for any other number, which a plain conversion would make nonsense of.
template <class Whole>
Whole wholeAt(const nlohmann::json& json, const std::string& key, Whole fallback) {
    const nlohmann::json& value = jsonAt(json, '/' + key);
    if (value.is_null())
        return fallback;
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > INT32_MAX || number != std::floor(number))
        throw InputError(fmt::format("its {} is not a whole number from 0 to {}", key, INT32_MAX));
    return static_cast<Whole>(number);
}

template <class List>
const auto& itemAt(const List& list, int index, std::string_view kind) {
    if (index < 0 || index >= std::ssize(list))
        throw InputError(fmt::format("{} {} is referred to, but the file has {}", kind, index, list.size()));
    return list[static_cast<size_t>(index)];
}

// Runs `work`, and puts the file's name before any complaint about its content.
template <class Work>
auto inGltfFile(const Path& path, Work&& work) {
    return inContext(path.string(), [&] {
        try {
            return work();
        } catch (const nlohmann::json::exception& error) {
            throw InputError("not valid glTF:" + jsonProblem(error));
        } catch (const std::bad_alloc&) {
            throw InputError("there is not enough memory for it");
        }
    });
}

} // namespace sinew
