#pragma once

#include "formats/file/files.h"

namespace sinew {

// What a file holds. It decides which existing files an output may replace.
enum class FileKind { Take, Model, Scene, Preferences, Other };

// Judged by the content, or for a damaged take or model by the extension. Never Preferences.
// A missing or empty file is Other.
FileKind kindOfFile(const Path& path);

// By its first bytes or, if it cannot be read, by its name.
bool isTakeFile(const Path& path);

// The external buffers and images that a glTF model names, whether or not they exist. Empty for any other file.
std::vector<Path> externalFilesOf(const Path& model);

} // namespace sinew
