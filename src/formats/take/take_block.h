#pragma once

#include "runtime/clock.h"
#include "sandbox/settings.h"

namespace sinew {

// What the reader and the writer of a take agree on.

constexpr std::int64_t ticksPerBlock = ticksPerSecond / 2;
constexpr size_t maxBlockWords = 1U << 24U; // A block of a very large scene ends early, with the row that passes this.
constexpr size_t hashWords = 2;             // Each row ends with the frame's hash, low word first.

struct TimedEdit : Setting {
    std::int64_t tick = 0; // From the block's first.

    static void fields(auto& self, auto&& visit) {
        visit("tick", self.tick);
        Setting::fields(self, visit);
    }
};

// The JSON of a TICK chunk.
struct BlockHeader {
    std::int64_t first = 0;
    std::int64_t ticks = 0;
    std::vector<std::string> channels; // Only where they differ from the last block's.
    std::vector<TimedEdit> edits;

    static void fields(auto& self, auto&& visit) {
        visit("first", self.first);
        visit("ticks", self.ticks);
        visit("channels", self.channels);
        visit("edits", self.edits);
    }
};

} // namespace sinew
