#pragma once

#include "take/take.h"

#include <deque>

namespace sinew {

// Keeps a run in memory as its input and a copy of the world each second. Its frames are simulated again when wanted.
class Journal {
public:
    explicit Journal(std::shared_ptr<const SandboxScene> running, size_t mostSeconds = SIZE_MAX)
        : scene(std::move(running)), most(mostSeconds) {}

    // Call it before each step, with what goes into it.
    void note(const SandboxWorld& before, const TickInput& input, std::span<const Setting> edits);

    [[nodiscard]] std::int64_t ticks() const;
    [[nodiscard]] Take take() const; // There must be a tick.

private:
    struct Second {
        SandboxWorld start;
        std::vector<TickInput> inputs;
        Take::Edits edits;
    };

    std::shared_ptr<const SandboxScene> scene;
    size_t most;
    std::deque<std::shared_ptr<Second>> seconds; // Only the last is still added to.
};

} // namespace sinew
