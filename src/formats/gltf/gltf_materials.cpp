#include "formats/gltf/gltf_materials.h"

#include "formats/file/image_file.h"

namespace sinew {
namespace {

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

template <class Vector>
Vector vectorOr(const nlohmann::json& list, Vector vector) {
    for (int index = 0; index < Vector::length() && !list.is_null(); ++index)
        vector[index] = list.at(index).get<float>();
    return vector;
}

// KHR_texture_transform: scale, then rotate, then translate.
glm::mat3x2 uvTransformOf(const nlohmann::json& transform) {
    const float angle = transform.value("rotation", 0.0F);
    const vec2 scale = vectorOr(jsonAt(transform, "/scale"), vec2(1));
    return {scale.x * vec2(std::cos(angle), -std::sin(angle)), scale.y * vec2(std::sin(angle), std::cos(angle)),
            vectorOr(jsonAt(transform, "/offset"), vec2(0))};
}

class MaterialImporter {
public:
    MaterialImporter(GltfDocument& from, size_t maxPixels, Model& into)
        : document(from), json(from.source.json), model(into), pixelsLeft(maxPixels) {}

    ImportedMaterial import(int index) {
        const tinygltf::Material& source = document.file.materials[index];
        const nlohmann::json& written = json.at("materials").at(index);
        ImportedMaterial imported{{source.name}};
        Material& material = imported.material;
        material.doubleSided = source.doubleSided;
        material.blended = source.alphaMode == "BLEND";
        material.alphaCutoff = source.alphaMode == "MASK" ? static_cast<float>(source.alphaCutoff) : 0;
        material.unlit = !jsonAt(written, "/extensions/KHR_materials_unlit").is_null();

        const auto& glossy = jsonAt(written, "/extensions/KHR_materials_pbrSpecularGlossiness");
        const bool isGlossy = !glossy.is_null();
        const auto& surface = isGlossy ? glossy : jsonAt(written, "/pbrMetallicRoughness");
        material.colour = vectorOr(jsonAt(surface, isGlossy ? "/diffuseFactor" : "/baseColorFactor"), vec4(1));
        // Where a texture sets the roughness, the factor alone says nothing.
        if (!isGlossy && !surface.contains("metallicRoughnessTexture"))
            material.roughness =
                std::clamp(static_cast<float>(source.pbrMetallicRoughness.roughnessFactor), 0.0F, 1.0F);
        if (const auto& texture = jsonAt(surface, isGlossy ? "/diffuseTexture" : "/baseColorTexture");
            !texture.is_null())
            addTexture(texture, imported);
        return imported;
    }

private:
    void addTexture(const nlohmann::json& reference, ImportedMaterial& imported) {
        imported.uvSet = wholeAt(reference, "texCoord", 0);
        if (const auto& transform = jsonAt(reference, "/extensions/KHR_texture_transform"); !transform.is_null()) {
            imported.uvSet = wholeAt(transform, "texCoord", imported.uvSet);
            imported.uvTransform = uvTransformOf(transform);
        }
        const int index = wholeAt(reference, "index", -1);
        const tinygltf::Texture& texture = itemAt(document.file.textures, index, "texture");
        if (texture.sampler >= 0) {
            const tinygltf::Sampler& sampler = itemAt(document.file.samplers, texture.sampler, "sampler");
            imported.material.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
            imported.material.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        const int source = wholeAt(json.at("textures").at(index), "extensions/EXT_texture_webp/source", texture.source);
        if (source < 0) {
            model.warnings.push_back(fmt::format("texture {} has no PNG, JPEG or WebP; a plain colour is used", index));
            return;
        }
        if (!images.contains(source))
            images[source] = addImage(source);
        imported.material.image = images[source];
    }

    // Returns the image's index in the model, or -1.
    int addImage(int source) {
        const nlohmann::json& image = itemAt(jsonAt(json, "/images"), source, "image");
        const std::string uri = image.value("uri", "");
        const std::string_view inView =
            uri.empty() ? itemAt(document.views, wholeAt(image, "bufferView", -1), "buffer view") : "";
        try {
            const Image& added =
                model.images.emplace_back(uri.empty() ? decodeImage(inView, pixelsLeft)
                                                      : decodeImage(document.source.uris.read(uri), pixelsLeft));
            pixelsLeft -= added.pixels.size() / 4;
            return static_cast<int>(model.images.size()) - 1;
        } catch (const InputError& error) {
            model.warnings.push_back(fmt::format("image {}{}: {}; a plain colour is used", source,
                                                 uri.empty() ? "" : ", " + uriLabel(uri), error.what()));
            return -1;
        }
    }

    GltfDocument& document;
    const nlohmann::json& json;
    Model& model;
    size_t pixelsLeft;
    std::map<int, int> images; // From the file's index to the model's.
};

} // namespace

std::vector<ImportedMaterial> importMaterials(GltfDocument& document, size_t maxPixels, Model& model) {
    MaterialImporter importer(document, maxPixels, model);
    std::vector<ImportedMaterial> materials;
    materials.reserve(document.file.materials.size());
    for (int index = 0; index < std::ssize(document.file.materials); ++index)
        materials.push_back(inContext(fmt::format("material {}", index), [&] { return importer.import(index); }));
    return materials;
}

} // namespace sinew
