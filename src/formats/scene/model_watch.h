#pragma once

#include "formats/file/files.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// Notices when a model, or a buffer or image of it, is written again.
class ModelWatch {
public:
    // Call it at intervals. A model is returned once, when its files have changed and then stayed the same for one
    // interval, since an exporter takes time to write them.
    std::optional<std::string> poll(const Models& models);

private:
    using Stamps = std::map<Path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    struct Watched {
        Stamps loaded;
        Stamps lastSeen;
    };

    std::map<std::string, Watched> watched;
};

} // namespace sinew
