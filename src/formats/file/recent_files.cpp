#include "formats/file/recent_files.h"

#include "formats/file/output_file.h"
#include "formats/file/paths.h"
#include "motion/core/input_error.h"

#include <fmt/format.h>

#include <fstream>

namespace sinew {
namespace {

constexpr size_t maxRecentFiles = 10;

} // namespace

RecentFiles::RecentFiles(Path listFile) : list(std::move(listFile)) {
    std::ifstream lines(list);
    std::error_code ignored;
    for (std::string line; paths.size() < maxRecentFiles && std::getline(lines, line);)
        if (std::filesystem::is_regular_file(line, ignored))
            paths.push_back(line);
}

void RecentFiles::add(const Path& file) {
    const std::string path = realPath(file).string();
    std::erase(paths, path);
    paths.insert(paths.begin(), path);
    paths.resize(std::min(paths.size(), maxRecentFiles));
    std::error_code ignored;
    create_directories(list.parent_path(), ignored);
    try {
        writeFile(list, fmt::format("{}\n", fmt::join(paths, "\n")));
    } catch (const InputError&) {
        return;
    }
}

} // namespace sinew
