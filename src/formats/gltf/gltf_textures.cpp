#include "formats/gltf/gltf_textures.h"

#include "formats/file/image_file.h"

namespace sinew {
namespace {

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

TextureMap sampledBy(const tinygltf::Sampler& sampler) {
    const int shrink = sampler.minFilter;
    return {.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)},
            .pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST,
            .nearest = shrink == TINYGLTF_TEXTURE_FILTER_NEAREST ||
                       shrink == TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST ||
                       shrink == TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR,
            .mipmapped = shrink != TINYGLTF_TEXTURE_FILTER_NEAREST && shrink != TINYGLTF_TEXTURE_FILTER_LINEAR};
}

Image decodedIfSound(std::string_view encoded) {
    try {
        return decodeImage(encoded, SIZE_MAX);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

TextureMap TextureImporter::import(int index, MapContent content) {
    const tinygltf::Texture& texture = itemAt(document.file.textures, index, "texture");
    TextureMap map;
    if (texture.sampler >= 0)
        map = sampledBy(itemAt(document.file.samplers, texture.sampler, "sampler"));
    const int source = wholeAt(json.at("textures").at(index), "extensions/EXT_texture_webp/source", texture.source);
    if (source < 0) {
        model.warnings.push_back(fmt::format("texture {} has no PNG, JPEG or WebP; a plain colour is used", index));
        return map;
    }
    const auto [entry, isNew] = images.try_emplace({source, content});
    if (isNew)
        entry->second = addImage(source, content);
    map.image = entry->second;
    return map;
}

// Returns the image's index in the model, or -1.
int TextureImporter::addImage(int source, MapContent content) {
    const nlohmann::json& image = itemAt(jsonAt(json, "/images"), source, "image");
    const std::string uri = image.value("uri", "");
    const std::string_view inView =
        uri.empty() ? itemAt(document.views, wholeAt(image, "bufferView", -1), "buffer view") : "";
    try {
        return uri.empty() ? store(inView, content) : store(document.source.uris.read(uri), content);
    } catch (const InputError& error) {
        model.warnings.push_back(fmt::format("image {}{}: {}; a plain colour is used", source,
                                             uri.empty() ? "" : ", " + uriLabel(uri), error.what()));
        return -1;
    }
}

int TextureImporter::store(std::string_view encoded, MapContent content) {
    if (content == MapContent::Colour) {
        pixelsLeft -= model.images.emplace_back(decodeImage(encoded, pixelsLeft)).pixels.size() / 4;
        return static_cast<int>(model.images.size()) - 1;
    }
    // It counts as no less than the bytes that are kept of it, since many images may share one large buffer view.
    const size_t pixels = std::max(countPixels(encoded, pixelsLeft), encoded.size() / 4);
    pixelsLeft -= std::min(pixels, pixelsLeft);
    model.dataImages.emplace_back(
        [kept = std::make_shared<const std::string>(encoded)] { return decodedIfSound(*kept); });
    return static_cast<int>(model.dataImages.size()) - 1;
}

} // namespace sinew
