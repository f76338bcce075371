#pragma once

#include "formats/file/files.h"
#include "scene/world.h"

namespace sinew {

// A mouse gesture from a CSV file with the columns time, u, v and optionally strike.
class InputScript {
public:
    // Throws InputError with the file, the line and the cause.
    explicit InputScript(const Path& path);

    [[nodiscard]] TickInput at(std::int64_t tick) const;

private:
    std::vector<double> times;
    std::vector<vec2> pointers;
    std::vector<std::int64_t> strikeTicks;
};

} // namespace sinew
