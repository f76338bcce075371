#pragma once

#include "formats/file/files.h"

namespace sinew {

// The files that were last opened, newest first, kept a line each in `listFile`.
class RecentFiles {
public:
    explicit RecentFiles(Path listFile);

    // A list that cannot be saved is still kept until the program ends.
    void add(const Path& file);
    [[nodiscard]] const std::vector<std::string>& files() const { return paths; }

private:
    Path list;
    std::vector<std::string> paths;
};

} // namespace sinew
