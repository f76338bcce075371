#pragma once

#include "formats/gltf/gltf_limits.h"
#include "model/model.h"

namespace sinew {

// Reads a .gltf, .glb or .vrm file, in its own space and units. Throws InputError with the file and the cause.
Model importGltf(const Path& path, const GltfLimits& limits = {});

} // namespace sinew
