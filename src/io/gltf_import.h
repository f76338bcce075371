#pragma once

#include "io/files.h"
#include "model/model.h"

namespace sinew {

// Reads a .gltf or .glb file, in its own space and units. Throws InputError with the file and the cause.
Model importGltf(const Path& path);

} // namespace sinew
