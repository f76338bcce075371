#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

using Path = std::filesystem::path;
using Warnings = std::vector<std::string>;

constexpr size_t megabyte = 1U << 20U;

// Both note the file as an input (see input_files.h), and throw InputError with the cause; the caller adds the name.
size_t sizeOfFile(const Path& path, size_t maxBytes);
std::string readFile(const Path& path, size_t maxBytes);

// Throws InputError if these bytes are a Git LFS pointer in place of the real file.
void refuseLfsPointer(std::string_view bytes);

// Whether the file can be read and begins with these bytes.
bool fileStartsWith(const Path& path, std::string_view magic);

} // namespace sinew
