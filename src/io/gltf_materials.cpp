#include "io/gltf_materials.h"

#include "io/image_file.h"

namespace sinew {
namespace {

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

// Returns the image's index in the model, or -1.
int importImage(const GltfDocument& document, int source, Model& model) {
    const std::string& uri = itemAt(document.file.images, source, "image").uri;
    try {
        const auto encoded = document.encodedImages.find(source);
        if (encoded == document.encodedImages.end())
            throw InputError("the file is missing");
        model.images.push_back(decodeImage(encoded->second));
        return static_cast<int>(model.images.size()) - 1;
    } catch (const InputError& error) {
        model.warnings.push_back(fmt::format("image {}: {}; a plain colour is used",
                                             uri.empty() ? std::to_string(source) : uri, error.what()));
        return -1;
    }
}

} // namespace

std::vector<Material> importMaterials(const GltfDocument& document, Model& model) {
    std::vector<Material> materials;
    std::map<int, int> images; // From the file's index to the model's.
    for (const tinygltf::Material& source : document.file.materials) {
        const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
        Material& material = materials.emplace_back(Material{source.name});
        if (const std::vector<double>& factor = surface.baseColorFactor; factor.size() == 4)
            material.colour = vec4(factor[0], factor[1], factor[2], factor[3]);
        material.roughness = static_cast<float>(surface.roughnessFactor);
        material.doubleSided = source.doubleSided;
        // Blending would need sorted triangles, so it is cut out like a mask.
        material.alphaCutoff = source.alphaMode == "OPAQUE" ? 0 : static_cast<float>(source.alphaCutoff);
        if (surface.baseColorTexture.index < 0)
            continue;
        const tinygltf::Texture& texture = itemAt(document.file.textures, surface.baseColorTexture.index, "texture");
        if (texture.sampler >= 0) {
            const tinygltf::Sampler& sampler = itemAt(document.file.samplers, texture.sampler, "sampler");
            material.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
        }
        if (texture.source < 0)
            continue;
        if (!images.contains(texture.source))
            images[texture.source] = importImage(document, texture.source, model);
        material.image = images[texture.source];
    }
    return materials;
}

} // namespace sinew
