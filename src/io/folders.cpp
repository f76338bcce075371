#include "io/folders.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace sinew {
namespace {

constexpr std::string_view builtInPrefix = "builtin:";

} // namespace

Path realPath(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::current_path(error) / path, error);
    return error ? path : real;
}

const Path& dataFolder() {
    static const Path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "share" / "sinew";
    return folder;
}

Path takesFolder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    const Path base = data != nullptr && *data != 0 ? Path(data) : Path(home != nullptr ? home : ".") / ".local/share";
    return base / "sinew" / "takes";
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

Path folderOf(const Path& file) {
    return realPath(std::filesystem::absolute(file).parent_path());
}

} // namespace sinew
