#pragma once

#include "editor/session/open_session.h"
#include "formats/scene/model_watch.h"

#include <future>

namespace sinew {

struct ReloadedModel {
    std::string path;
    std::shared_ptr<const Model> model;
};

// Reads files on another thread, one at a time: those that the user opens, and models that are exported again.
class Loader {
public:
    using Result = std::variant<std::monostate, OpenedSource, ReloadedModel>;

    // Of several that are asked for while one is being read, only the last is opened.
    void open(const std::string& source) { wanted = source; }

    // Call it every frame. Throws InputError for a file that was refused.
    Result update(const Models& inUse, double frameSeconds);

    // Starts to watch these models as they are now.
    void watch(const Models& models);

    [[nodiscard]] std::optional<std::string> reading() const {
        return job.valid() ? std::optional(name) : std::nullopt;
    }

private:
    std::optional<std::string> wanted;
    std::string name;
    std::future<Result> job;
    ModelWatch watcher;
    double sincePolled = 0;
};

} // namespace sinew
