#pragma once

#include "take/channels.h"

namespace sinew {

// A recording: the scene, the world as it began, and each tick's input, edits and result. Ticks count from 0.
class Take {
public:
    // A run of ticks that stays packed until it is looked at, so that a long take needs little memory.
    using Unpack = std::function<std::vector<TickRecord>()>;

    std::shared_ptr<const Scene> scene;
    World start;
    int recordedRevision = solverRevision;
    std::map<std::int64_t, std::vector<Setting>> edits; // By the tick that they come before.

    void addBlock(std::int64_t ticks, Unpack unpack);

    [[nodiscard]] std::int64_t size() const { return blocks.empty() ? 0 : blocks.back().end; }

    // The reference lasts until ticks of two other blocks have been asked for.
    [[nodiscard]] const TickRecord& at(std::int64_t tick) const;

    [[nodiscard]] std::span<const Setting> editsAt(std::int64_t tick) const;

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

    std::vector<Block> blocks;
    mutable std::array<Unpacked, 2> cache; // The latest first; two, since drawing blends across a block's edge.
};

} // namespace sinew
