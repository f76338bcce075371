#include "formats/file/files.h"

#include "formats/file/input_files.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <cstring>
#include <fstream>

namespace sinew {

size_t sizeOfFile(const Path& path, size_t maxBytes) {
    noteInputFile(path);
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error)
        throw InputError(error.message());
    if (!is_regular_file(status))
        throw InputError(is_directory(status) ? "this is a folder, not a file" : "this is not a regular file");
    const auto size = std::filesystem::file_size(path, error);
    if (size > maxBytes)
        throw InputError(fmt::format("the file is larger than the limit of {} MB", maxBytes / megabyte));
    if (size == 0)
        throw InputError("the file is empty");
    return size;
}

std::string readFile(const Path& path, size_t maxBytes) {
    const size_t size = sizeOfFile(path, maxBytes);
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw InputError(fmt::format("cannot be read: {}", std::strerror(errno)));
    return bytes;
}

void refuseLfsPointer(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw InputError("this is a Git LFS pointer, not the file itself; fetch it with `git lfs pull`");
}

bool fileStartsWith(const Path& path, std::string_view magic) {
    std::string start(magic.size(), '\0');
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) && start == magic;
}

} // namespace sinew
