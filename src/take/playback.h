#pragma once

#include "take/take.h"

namespace sinew {

// A place in a take that moves with time, and loops. It shows the stored frames and simulates nothing.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Take> source) : recording(std::move(source)) {}

    bool paused = false;

    [[nodiscard]] const Take& take() const { return *recording; }
    [[nodiscard]] std::int64_t tick() const { return static_cast<std::int64_t>(place); }
    [[nodiscard]] double seconds() const { return place / ticksPerSecond; }
    [[nodiscard]] double duration() const { return static_cast<double>(recording->size()) / ticksPerSecond; }

    void advance(double frameSeconds);
    void seek(double toSeconds);

    [[nodiscard]] Frame frame() const;

private:
    std::shared_ptr<const Take> recording;
    double place = 0; // In ticks.
};

} // namespace sinew
