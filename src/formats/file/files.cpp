#include "formats/file/files.h"

#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <utility>

namespace sinew {

size_t sizeOfFile(const Path& path, size_t mostBytes) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error)
        throw InputError(error.message());
    if (!is_regular_file(status))
        throw InputError(is_directory(status) ? "this is a folder, not a file" : "this is not a regular file");
    const auto size = std::filesystem::file_size(path, error);
    if (size > mostBytes)
        throw InputError(fmt::format("the file is larger than the limit of {} MB", mostBytes / megabyte));
    if (size == 0)
        throw InputError("the file is empty");
    return size;
}

std::string readFile(const Path& path, size_t mostBytes) {
    const size_t size = sizeOfFile(path, mostBytes);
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

OutputFile::OutputFile(Path destination) : path(std::move(destination)), partPath(path.string() + ".part") {
    std::error_code ignored;
    if (const auto status = std::filesystem::status(path, ignored); exists(status) && !is_regular_file(status))
        throw InputError(fmt::format("{}: cannot be written: it is a folder or a device, not a file", path.string()));
    file = std::fopen(partPath.c_str(), "wb");
    check(file != nullptr);
}

OutputFile::~OutputFile() {
    if (file != nullptr)
        std::fclose(file);
    if (!keepPart)
        std::remove(partPath.c_str());
}

void OutputFile::write(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
}

void OutputFile::preserve() {
    check(std::fflush(file) == 0);
    keepPart = true;
}

void OutputFile::commit() {
    check(std::fclose(std::exchange(file, nullptr)) == 0);
    check(std::rename(partPath.c_str(), path.c_str()) == 0);
    keepPart = true; // The name is free again, and may be another writer's by the time that this one is destroyed.
}

void OutputFile::check(bool succeeded) const {
    if (!succeeded)
        throw InputError(fmt::format("{}: cannot be written: {}", path.string(), std::strerror(errno)));
}

void writeFile(const Path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace sinew
