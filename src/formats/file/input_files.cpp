#include "formats/file/input_files.h"

#include "formats/file/file_kind.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <set>

namespace sinew {
namespace {

std::mutex inputsMutex;
std::optional<std::set<Path>> notedInputs; // Has a value while an InputProtection lives.

std::set<Path> copyOfInputs() {
    const std::scoped_lock lock(inputsMutex);
    return notedInputs.value_or(std::set<Path>());
}

bool containsFile(const auto& paths, const Path& file) {
    std::error_code ignored;
    return std::ranges::any_of(paths, [&](const Path& path) { return equivalent(path, file, ignored); });
}

} // namespace

InputProtection::InputProtection() {
    const std::scoped_lock lock(inputsMutex);
    notedInputs.emplace();
}

InputProtection::~InputProtection() {
    const std::scoped_lock lock(inputsMutex);
    notedInputs.reset();
}

void noteInputFile(const Path& path) {
    const std::scoped_lock lock(inputsMutex);
    if (notedInputs)
        notedInputs->insert(path);
}

bool isInputFile(const Path& path) {
    return containsFile(copyOfInputs(), path);
}

bool isPartOfInputModel(const Path& path) {
    return std::ranges::any_of(copyOfInputs(),
                               [&](const Path& input) { return containsFile(externalFilesOf(input), path); });
}

} // namespace sinew
