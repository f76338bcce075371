#include "io/folders.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace sinew {
namespace {

constexpr std::string_view builtInPrefix = "builtin:";

Path userFolder(const char* variable, const char* inHome) {
    const char* chosen = std::getenv(variable);
    const char* home = std::getenv("HOME");
    return (chosen != nullptr && *chosen != 0 ? Path(chosen) : Path(home != nullptr ? home : ".") / inHome) / "sinew";
}

} // namespace

Path realPath(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::current_path(error) / path, error);
    return error ? path : real;
}

std::vector<Path>& allowedFolders() {
    static std::vector<Path> folders;
    return folders;
}

const Path& dataFolder() {
    static const Path folder = [] {
        const Path programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
        return (exists(programs / "share/sinew") ? programs : programs.parent_path()) / "share/sinew";
    }();
    return folder;
}

Path takesFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share") / "takes";
}

Path recoveryFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state") / "unsaved";
}

Path recentFilesList() {
    return recoveryFolder().replace_filename("recent.txt");
}

Path preferencesFile() {
    return userFolder("XDG_CONFIG_HOME", ".config") / "preferences.json";
}

int processId() {
    return getpid();
}

bool isSinewRunning(int process) {
    std::error_code ignored;
    return std::filesystem::read_symlink(fmt::format("/proc/{}/exe", process), ignored)
        .filename()
        .string()
        .starts_with("sinew");
}

std::string modelReference(const Path& model, const Path& folder) {
    const Path inAssets = model.lexically_relative(realPath(dataFolder() / "assets"));
    if (!inAssets.empty() && *inAssets.begin() != "..")
        return std::string(builtInPrefix) + inAssets.generic_string();
    return model.lexically_proximate(folder).generic_string();
}

Path resolveModelReference(const std::string& reference, const Path& folder) {
    if (reference.starts_with(builtInPrefix))
        return realPath(dataFolder() / "assets" / reference.substr(builtInPrefix.size()));
    return reference.empty() ? Path() : realPath(folder / reference);
}

std::string asFileName(std::string_view text) {
    std::string name = fmt::format("{:.40}", text);
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; }, '-');
    return name;
}

Path unusedName(const Path& wanted) {
    Path path = wanted;
    std::error_code ignored;
    for (int copy = 2; exists(path, ignored) || std::filesystem::exists(path.string() + ".part", ignored); ++copy)
        path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), copy, wanted.extension().string()));
    return path;
}

Path folderOf(const Path& file) {
    return realPath(std::filesystem::absolute(file).parent_path());
}

} // namespace sinew
