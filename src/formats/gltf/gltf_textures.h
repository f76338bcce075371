#pragma once

#include "formats/gltf/gltf_document.h"
#include "model/model.h"

namespace sinew {

enum class MapContent { Colour, Data };

// Adds to a model the images that its materials use, each once.
class TextureImporter {
public:
    TextureImporter(GltfDocument& from, size_t maxPixels, Model& into)
        : document(from), json(from.source.json), model(into), pixelsLeft(maxPixels) {}

    // A texture whose image cannot be loaded has none, and adds a warning. Throws InputError.
    TextureMap import(int index, MapContent content);

private:
    int addImage(int source, MapContent content);
    int store(std::string_view encoded, MapContent content);

    GltfDocument& document;
    const nlohmann::json& json;
    Model& model;
    size_t pixelsLeft;
    std::map<std::pair<int, MapContent>, int> images; // From the file's index to the model's.
};

} // namespace sinew
