#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

namespace sinew {

// An open file with an exclusive advisory lock. The system releases the lock when the file is closed or the process
// dies, so a lock that is held always has a live owner. Every function throws std::system_error.
class LockedFile {
public:
    enum class Mode { CreateNew, OpenExisting };

    // Returns nothing if another holds the lock, or if the file exists (CreateNew) or does not (OpenExisting).
    // A symbolic link is not followed.
    static std::optional<LockedFile> tryOpen(const std::filesystem::path& path, Mode mode);

    // False once the file has been renamed or removed.
    [[nodiscard]] bool isAt(const std::filesystem::path& path) const;

    void write(std::string_view bytes);
    void flush(); // To the system, so that the data outlives this process.
    void sync();  // To the disk, so that the data outlives a power cut.

private:
    explicit LockedFile(std::FILE* opened) : stream(opened, std::fclose) {}

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream;
};

} // namespace sinew
