#pragma once

#include "formats/gltf/gltf_limits.h"

namespace sinew {

// Fetches what a model's URIs name: data in the URI itself, or a regular file under the model's folder, that folder's
// parent or an allowed folder. Symbolic links are resolved before that is checked.
class UriReader {
public:
    UriReader(const Path& model, const GltfLimits& limits);

    // Throws InputError with the cause, but without the URI.
    std::string read(const std::string& uri);

    // Every file that was asked for within those folders, found or not.
    [[nodiscard]] const std::vector<Path>& files() const { return asked; }

private:
    [[nodiscard]] Path locate(const std::string& uri) const;

    Path folder;
    std::vector<Path> allowed;
    std::vector<Path> asked;
    size_t bytesLeft;
};

// The URI, shortened for an error message.
std::string uriLabel(const std::string& uri);

} // namespace sinew
