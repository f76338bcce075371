#include "formats/file/paths.h"

#include <algorithm>
#include <fmt/format.h>

namespace sinew {

Path realPath(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::current_path(error) / path, error);
    return error ? path : real;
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
