#pragma once

#include "formats/file/files.h"

namespace sinew {

// If `content` is an FBX or BVH file, this replaces it with glTF's JSON on one line and then its buffer, and returns
// true. Throws InputError.
bool convertToGltf(const Path& path, std::string& content);

} // namespace sinew
