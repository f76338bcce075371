#pragma once

#include <algorithm>
#include <cmath>

namespace sinew {

constexpr int ticksPerSecond = 120;
constexpr float tickSeconds = 1.0F / ticksPerSecond;

// Turns frames of any length into whole ticks.
class FrameClock {
public:
    // After a stall, time beyond this is dropped: catching up would stall the next frame too.
    static constexpr double longestFrame = 0.25;

    // Returns how many ticks are now due.
    int advance(double frameSeconds) {
        owed += std::clamp(frameSeconds, 0.0, longestFrame) * ticksPerSecond;
        const double due = std::floor(owed + 1e-6);
        owed = std::max(0.0, owed - due);
        return static_cast<int>(due);
    }

    // How far the drawn moment lies from the tick before last to the last, 0 to 1.
    [[nodiscard]] float blend() const { return static_cast<float>(owed); }

private:
    double owed = 0; // In ticks.
};

} // namespace sinew
