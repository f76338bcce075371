#pragma once

#include "formats/gltf/gltf_limits.h"
#include "model/model.h"

namespace sinew {

// Reads a glTF, VRM or BVH file in its own space and units, or an FBX file in metres with +Y up. Throws InputError with
// the file and the cause.
Model importGltf(const Path& path, const GltfLimits& limits = {});

} // namespace sinew
