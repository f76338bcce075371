#pragma once

#include "take/take.h"
#include "take/task.h"

namespace sinew {

// What is different in a second run of a take.
struct Changes {
    std::vector<Setting> settings; // Each holds from the start, and overrides the take's own edits of its key.
    std::shared_ptr<const SandboxScene> scene; // Null for the take's own. It has the same actors, stances and cameras.

    [[nodiscard]] bool empty() const { return settings.empty() && !scene; }
    bool operator==(const Changes&) const = default;
};

using FrameWatcher = std::function<void(const Frame&)>;

// Runs a take's input through today's solvers again, into a new take. Throws InputError for a change that is not valid.
Take resimulate(const Take& take, const Changes& changes, Progress& progress, const FrameWatcher& watch = {});
Take resimulate(const Take& take, const std::vector<Setting>& settings);

// The world just before a tick, from which play can go on.
SandboxWorld worldBefore(const Take& take, std::int64_t tick, Progress& progress);

// The first tick whose stored frame or re-simulated frame does not have the recorded hash.
std::optional<std::int64_t> firstDivergence(const Take& take);

} // namespace sinew
