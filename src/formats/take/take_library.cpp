#include "formats/take/take_library.h"

#include "formats/file/output_file.h"
#include "formats/file/paths.h"
#include "motion/core/input_error.h"

#include <fmt/chrono.h>

#include <algorithm>

namespace sinew {
namespace {

void checkDone(const std::error_code& error, const Path& path, std::string_view deed) {
    if (error)
        throw InputError(fmt::format("{}: cannot be {}: {}", path.string(), deed, error.message()));
}

void refuseLiveRecording(const Path& take) {
    if (isBeingWritten(take))
        throw InputError(take.string() + ": it is still being recorded");
}

} // namespace

std::vector<Path> takesIn(const Path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> found;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; item != end; item.increment(error))
        if (const std::string name = item->path().string(); name.ends_with(".take") || name.ends_with(".take.part"))
            found.emplace_back(item->last_write_time(error), item->path());
    std::ranges::sort(found, std::greater{});
    std::vector<Path> paths(found.size());
    std::ranges::transform(found, paths.begin(), [](const auto& entry) { return entry.second; });
    return paths;
}

Path newTakePath(const Path& folder, const std::string& sceneName) {
    std::error_code error;
    create_directories(folder, error);
    checkDone(error, folder, "made");
    return unusedName(
        folder / fmt::format("{}-{:%Y%m%d-%H%M%S}.take", asFileName(sceneName), fmt::localtime(std::time(nullptr))));
}

void renameTake(const Path& take, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        throw InputError("a take's name cannot be empty, start with a dot or hold a slash");
    refuseLiveRecording(take);
    const Path wanted = take.parent_path() / (name.ends_with(".take") ? name : name + ".take");
    std::error_code error;
    if (wanted != take && exists(wanted, error))
        throw InputError(fmt::format("there is already a take called {}", wanted.stem().string()));
    rename(take, wanted, error);
    checkDone(error, take, "renamed");
}

void deleteTake(const Path& take) {
    refuseLiveRecording(take);
    std::error_code error;
    remove(take, error);
    checkDone(error, take, "deleted");
}

} // namespace sinew
