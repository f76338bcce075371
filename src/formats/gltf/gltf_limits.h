#pragma once

#include "formats/file/files.h"

namespace sinew {

// For one model. A mesh counts once for each node that shows it, and each of that node's instances.
struct GltfLimits {
    size_t bytes = 1024 * megabyte; // Of the file, of its other files together, and of all that is decompressed.
    size_t jsonValues = 8'000'000;
    size_t nodes = 65'536;
    size_t skinJoints = 262'144; // Over all skins.
    size_t primitives = 65'536;
    size_t vertices = 8'000'000; // Under 2^24, so a float holds any index exactly.
    size_t triangles = 16'000'000;
    size_t morphedVertices = 64'000'000; // Vertices times morph targets.
    size_t keys = 32'000'000;
    size_t pixels = 256 * megabyte;
    size_t instances = 1'000'000;
};

} // namespace sinew
