#include "editor/session/loader.h"

#include "authoring/rig/repair.h"
#include "formats/gltf/gltf_import.h"

#include <utility>

namespace sinew {

void Loader::watch(const Models& models) {
    watcher = {};
    watcher.poll(models);
}

Loader::Result Loader::update(const Models& inUse, double frameSeconds) {
    constexpr double pollInterval = 0.3; // Seconds.
    if (job.valid())
        return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? job.get() : Result{};
    if (const auto source = std::exchange(wanted, std::nullopt)) {
        name = Path(*source).filename().string();
        job = std::async(std::launch::async, [source]() -> Result { return openSession({{*source}}); });
    } else if ((sincePolled += frameSeconds) >= pollInterval) {
        sincePolled = 0;
        if (const auto path = watcher.poll(inUse)) {
            name = Path(*path).filename().string();
            job = std::async(std::launch::async, [path]() -> Result {
                return ReloadedModel{*path, std::make_shared<const Model>(withRigRepaired(importGltf(*path)))};
            });
        }
    }
    return {};
}

} // namespace sinew
