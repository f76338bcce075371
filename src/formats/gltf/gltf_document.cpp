#include "formats/gltf/gltf_document.h"

#include "formats/gltf/gltf_compression.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_quotas.h"
#include "formats/gltf/gltf_structure.h"

namespace sinew {
namespace {

// A stream that cannot be decoded does no harm if the file also holds the plain data.
std::string_view bytesOfView(const nlohmann::json& view, GltfSource& source) {
    const auto& packed = meshoptOf(view);
    if (packed.is_null())
        return source.bytesOf(view);
    const std::string_view stream = source.bytesOf(packed);
    const std::string_view lacking = undecodableMeshopt(packed, stream);
    if (lacking.empty())
        return source.storage.emplace_back(decodeMeshopt(packed, stream));
    if (itemAt(source.buffers, wholeAt(view, "buffer", -1), "buffer").empty())
        throw InputError(fmt::format("it uses {} of KHR_meshopt_compression, which this build of Sinew cannot decode; "
                                     "compress the model as EXT_meshopt_compression",
                                     lacking));
    return source.bytesOf(view);
}

} // namespace

GltfDocument::GltfDocument(const Path& path, const GltfLimits& limits) : source(path, limits) {
    checkListLengths(source.json, limits);
    file = parseStructure(source.json, warnings);
    checkLimits(file, limits);
    for (const auto& view : jsonAt(source.json, "/bufferViews"))
        views.push_back(
            inContext(fmt::format("buffer view {}", views.size()), [&] { return bytesOfView(view, source); }));
    decodeDraco(*this);
}

} // namespace sinew
