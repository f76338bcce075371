#include "io/folders.h"

#include <cstdlib>

namespace sinew {
namespace {

constexpr std::string_view builtInPrefix = "builtin:";

// A path that cannot be resolved stays as it is, for whatever opens it to report.
Path resolved(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(path, error);
    return error ? path : real;
}

} // namespace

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
    const Path inAssets = model.lexically_relative(resolved(dataFolder() / "assets"));
    if (!inAssets.empty() && *inAssets.begin() != "..")
        return std::string(builtInPrefix) + inAssets.generic_string();
    return model.lexically_proximate(folder).generic_string();
}

Path resolveModelReference(const std::string& reference, const Path& folder) {
    if (reference.starts_with(builtInPrefix))
        return resolved(dataFolder() / "assets" / reference.substr(builtInPrefix.size()));
    return reference.empty() ? Path() : resolved(folder / reference);
}

Path folderOf(const Path& file) {
    return resolved(std::filesystem::absolute(file).parent_path());
}

} // namespace sinew
