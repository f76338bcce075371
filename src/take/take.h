#pragma once

#include "take/channels.h"

namespace sinew {

// A half-open range: it includes `first` and excludes `end`.
struct TickRange {
    std::int64_t first = 0;
    std::int64_t end = 0;

    [[nodiscard]] std::int64_t size() const { return end - first; }
    bool operator==(const TickRange&) const = default;
};

inline double secondsOf(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

// A recording: the scene, the world as it began, and each tick's input, edits and result. Ticks count from 0.
// `at` and `frameAt` keep a cache, so a second thread that needs them takes a copy of the take.
class Take {
public:
    // A run of ticks that is read or simulated only when it is looked at, so that a long take needs little memory.
    using Unpack = std::function<std::vector<TickRecord>()>;
    using Edits = std::map<std::int64_t, std::vector<Setting>>; // By the tick that they come before.

    std::shared_ptr<const SandboxScene> scene;
    SandboxWorld start;
    int recordedRevision = solverRevision;
    std::map<std::int64_t, std::shared_ptr<const SandboxWorld>> checkpoints; // The world before some of the ticks.

    void addBlock(std::span<const TickInput> blockInputs, Unpack unpack);
    void addEdit(std::int64_t tick, const Setting& edit); // In order of time, once `scene` and `start` are set.

    [[nodiscard]] std::int64_t size() const { return std::ssize(inputs); }
    [[nodiscard]] TickRange whole() const { return {0, size()}; }

    // The reference lasts until ticks of two other blocks have been asked for.
    [[nodiscard]] const TickRecord& at(std::int64_t tick) const;
    [[nodiscard]] Frame frameAt(double tick) const; // Interpolated between two ticks.

    [[nodiscard]] const TickInput& inputAt(std::int64_t tick) const { return inputs[tick]; }
    [[nodiscard]] std::span<const Setting> editsAt(std::int64_t tick) const;
    [[nodiscard]] const Edits& edits() const { return allEdits; }

    // The parameters with which `tick` ran.
    [[nodiscard]] Params paramsAt(std::int64_t tick) const;

private:
    struct Block {
        std::int64_t end;
        Unpack unpack;
    };
    struct Unpacked {
        std::int64_t end = -1;
        std::vector<TickRecord> records;
    };

    std::vector<TickInput> inputs;
    Edits allEdits;
    std::map<std::int64_t, Params> paramsAfter; // Snapshots, so that `paramsAt` has few edits to apply.
    std::vector<Block> blocks;
    mutable std::array<Unpacked, 2> cache; // The latest first; two, since drawing blends across a block's edge.
};

} // namespace sinew
