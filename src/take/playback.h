#pragma once

#include "take/take.h"

namespace sinew {

// A playhead that loops through a take between an in mark and an out mark.
class Playback {
public:
    static constexpr float slowest = 0.05F;
    static constexpr float fastest = 4;

    explicit Playback(std::int64_t tickCount) : ticks(tickCount), marks{0, tickCount} {}

    bool paused = false;
    float speed = 1;

    [[nodiscard]] double place() const { return now; } // In ticks.
    [[nodiscard]] std::int64_t tick() const { return static_cast<std::int64_t>(now); }
    [[nodiscard]] std::int64_t length() const { return ticks; }
    [[nodiscard]] TickRange loop() const { return marks; }

    void advance(double frameSeconds);
    void seek(double toTick);

    // Moves by `count` ticks, and pauses.
    void stepBy(int count);

    // The marked tick is part of the loop. If one mark passes the other, the other is reset to its end of the take.
    void markIn(std::int64_t at);
    void markOut(std::int64_t at);

    bool operator==(const Playback&) const = default;

private:
    std::int64_t ticks;
    TickRange marks;
    double now = 0;
};

} // namespace sinew
