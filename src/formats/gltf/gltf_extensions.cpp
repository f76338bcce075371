#include "formats/gltf/gltf_extensions.h"

namespace sinew {
namespace {

constexpr auto readExtensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp", "KHR_animation_pointer",
     "KHR_draco_mesh_compression", "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
     "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_meshopt_compression", "KHR_node_visibility",
     "KHR_texture_transform", "VRM", "VRMC_materials_mtoon", "VRMC_node_constraint", "VRMC_springBone", "VRMC_vrm"});

// These lists are of prefixes. A model is right without the first, and without the second it can still be played.
constexpr auto harmlessExtensions =
    std::to_array<std::string_view>({"KHR_xmp", "KHR_lights_", "KHR_materials_variants"});
constexpr auto cosmeticExtensions =
    std::to_array<std::string_view>({"KHR_materials_", "KHR_texture_", "EXT_texture_", "VRM"});

bool startsWithOneOf(std::string_view name, std::span<const std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

bool needsNoWarning(std::string_view name) {
    return std::ranges::count(readExtensions, name) > 0 || startsWithOneOf(name, harmlessExtensions);
}

} // namespace

const nlohmann::json& meshoptOf(const nlohmann::json& owner) {
    const nlohmann::json& extensions = jsonAt(owner, "/extensions");
    for (const char* name : meshoptExtensions)
        if (extensions.contains(name))
            return extensions[name];
    static const nlohmann::json null;
    return null;
}

bool isAcceptedExtension(std::string_view name) {
    return needsNoWarning(name) || startsWithOneOf(name, cosmeticExtensions);
}

std::vector<std::string> unreadExtensions(const nlohmann::json& json) {
    std::vector<std::string> names;
    for (const auto& used : jsonAt(json, "/extensionsUsed"))
        if (auto name = used.get<std::string>(); !needsNoWarning(name))
            names.push_back(std::move(name));
    return names;
}

} // namespace sinew
