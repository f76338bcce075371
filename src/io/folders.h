#pragma once

#include "io/files.h"

// All that depends on the operating system's conventions for folders.
namespace sinew {

// Holds assets/, shaders/ and the font.
const Path& dataFolder();

// Where takes go when the user names no file. It is not created here.
Path takesFolder();

// How a file in `folder` refers to a model: "builtin:NAME" for one of ours, otherwise by a relative path.
std::string modelReference(const Path& model, const Path& folder);
Path resolveModelReference(const std::string& reference, const Path& folder);

// The absolute folder that a file is in, or will be in.
Path folderOf(const Path& file);

} // namespace sinew
