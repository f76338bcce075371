#pragma once

#include "take/take.h"

namespace sinew {

// Runs a take's input through today's solvers again. The take is never altered.
class Resimulation {
public:
    // Each of `changes` holds from the start, and overrides the take's own edits of its key. Throws InputError.
    Resimulation(const Take& source, std::vector<Setting> changes);

    // Runs the next tick; false once there is none.
    bool advance();

    // As the last tick left them.
    [[nodiscard]] const World& world() const { return current; }
    [[nodiscard]] const TickInput& input() const { return lastInput; }
    [[nodiscard]] std::span<const Setting> edits() const { return lastEdits; }

private:
    const Take& take;
    std::vector<Setting> overrides;
    World current;
    std::int64_t next = 0;
    TickInput lastInput;
    std::vector<Setting> lastEdits;
};

// The first tick whose stored frame or re-simulated frame does not have the recorded hash.
std::optional<std::int64_t> firstDivergence(const Take& take);

} // namespace sinew
