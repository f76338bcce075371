#pragma once

#include "formats/file/files.h"

namespace sinew {

// The most recently opened files, newest first. They are stored in `listFile`, one on each line.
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
