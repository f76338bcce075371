#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

using Path = std::filesystem::path;
using Warnings = std::vector<std::string>;

constexpr size_t megabyte = 1U << 20U;

// Both throw InputError with the cause; the caller adds the file's name.
size_t sizeOfFile(const Path& path, size_t mostBytes);
std::string readFile(const Path& path, size_t mostBytes);

// Throws InputError if these bytes only stand in for a file that Git LFS keeps.
void refuseLfsPointer(std::string_view bytes);

// Whether the file can be read and begins with these bytes.
bool fileStartsWith(const Path& path, std::string_view magic);

// Writes to NAME.part, which takes the name only at `commit`, so an existing file is safe until then.
// Throws InputError with the name and the cause.
class OutputFile {
public:
    explicit OutputFile(Path destination);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);

    // Hands what has been written to the system, and from now on leaves NAME.part in place if there is no commit.
    void preserve();

    void commit();

private:
    void check(bool succeeded) const;

    Path path;
    Path partPath;
    std::FILE* file = nullptr;
    bool keepPart = false;
};

void writeFile(const Path& path, std::string_view bytes);

} // namespace sinew
