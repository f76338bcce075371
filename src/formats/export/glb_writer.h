#pragma once

#include "formats/file/output_file.h"
#include "formats/gltf/gltf_source.h"

#include <span>

namespace sinew {

// A glTF file, repacked as one .glb with nothing outside it, that data can be added to. All else in its JSON is kept.
class GlbWriter {
public:
    // An image that cannot be read keeps its URI, with a warning. Throws InputError.
    GlbWriter(GltfSource& source, Warnings& warnings);

    // Returns the accessor's index. `width` is 1, 3 or 4.
    int addFloats(std::span<const float> numbers, size_t width);

    void write(OutputFile& file);

    nlohmann::json json;

private:
    size_t append(std::string_view bytes);
    int addView(std::string_view bytes);
    void mergeBuffers(const GltfSource& source);
    void embedImages(UriReader& uris, Warnings& warnings);

    std::string binary;
};

} // namespace sinew
