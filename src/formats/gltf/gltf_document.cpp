#include "formats/gltf/gltf_document.h"

#include "formats/gltf/gltf_compression.h"
#include "formats/gltf/gltf_quotas.h"
#include "text/text.h"

namespace sinew {
namespace {

// tinygltf refuses two things that are legal: a channel with no node, and indices whose data is in a Draco stream.
void suitTinygltf(nlohmann::json& json) {
    if (json.contains("animations"))
        for (auto& animation : json["animations"])
            std::erase_if(animation.at("channels").get_ref<nlohmann::json::array_t&>(),
                          [](const auto& channel) { return jsonAt(channel, "/target/node").is_null(); });
    for (const auto& mesh : jsonAt(json, "/meshes")) {
        for (const auto& primitive : jsonAt(mesh, "/primitives")) {
            const auto& view = jsonAt(primitive, "/extensions/KHR_draco_mesh_compression/bufferView");
            if (!view.is_null() && primitive.contains("indices"))
                json.at("accessors").at(wholeAt(primitive, "indices", size_t{0})).emplace("bufferView", view);
        }
    }
}

tinygltf::Model parseStructure(const nlohmann::json& json) {
    std::string text = R"({"asset": {"version": "2.0"})";
    for (const char* key : {"scene", "scenes", "nodes", "meshes", "skins", "animations", "accessors", "bufferViews",
                            "materials", "textures", "samplers"})
        if (json.contains(key))
            text += fmt::format(",\"{}\":{}", key, json[key].dump());
    text += '}';
    tinygltf::Model file;
    std::string problem;
    std::string ignoredWarnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&file, &problem, &ignoredWarnings, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        std::ranges::replace(problem, '\n', ' ');
        throw InputError(std::string(trim(std::string_view(problem).substr(0, 400))));
    }
    return file;
}

} // namespace

GltfDocument::GltfDocument(const Path& path, const GltfLimits& limits) : source(path, limits) {
    checkListLengths(source.json, limits);
    suitTinygltf(source.json);
    file = parseStructure(source.json);
    checkLimits(file, limits);
    for (const auto& view : jsonAt(source.json, "/bufferViews")) {
        inContext(fmt::format("buffer view {}", views.size()), [&] {
            const auto& packed = jsonAt(view, "/extensions/EXT_meshopt_compression");
            views.push_back(packed.is_null()
                                ? source.bytesOf(view)
                                : source.storage.emplace_back(decodeMeshopt(packed, source.bytesOf(packed))));
        });
    }
    decodeDraco(*this);
}

} // namespace sinew
