#pragma once

#include "formats/file/files.h"

#include <optional>

namespace sinew {

// For an FBX or BVH file, the same model as glTF: its JSON on one line, and then its buffer. Nothing for any other
// file. Throws InputError with the cause.
std::optional<std::string> convertedToGltf(const Path& path, std::string_view bytes);

} // namespace sinew
