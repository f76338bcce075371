#include "formats/scene/model_watch.h"

#include <utility>

namespace sinew {

std::optional<std::string> ModelWatch::poll(const Models& models) {
    for (const auto& [path, model] : models) {
        Stamps now;
        std::error_code ignored;
        std::vector<Path> files = model->sideFiles;
        files.emplace_back(path);
        Watched& entry = watched[path];
        bool changed = false;
        for (const Path& file : files) {
            now[file] = {last_write_time(file, ignored), file_size(file, ignored)};
            changed = entry.loaded.emplace(file, now[file]).first->second != now[file] || changed;
        }
        if (std::exchange(entry.lastSeen, now) == now && changed && std::filesystem::exists(path, ignored)) {
            entry.loaded = now;
            return path;
        }
    }
    return std::nullopt;
}

} // namespace sinew
