#pragma once

#include "formats/file/output_file.h"
#include "formats/gltf/gltf_source.h"

#include <span>

namespace sinew {

// Repacks a glTF file as a self-contained .glb, to which accessors can be added. The rest of its JSON is kept as it is.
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
