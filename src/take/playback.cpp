#include "take/playback.h"

namespace sinew {

void Playback::advance(double frameSeconds) {
    if (paused)
        return;
    const auto first = static_cast<double>(marks.first);
    const double intoLoop = tick() < marks.first || tick() >= marks.end ? 0 : now - first;
    now = first + std::fmod(intoLoop + frameSeconds * speed * ticksPerSecond, static_cast<double>(marks.size()));
}

void Playback::seek(double toTick) {
    now = std::clamp(toTick, 0.0, static_cast<double>(ticks - 1));
}

void Playback::stepBy(int count) {
    paused = true;
    seek(static_cast<double>(tick() + count));
}

void Playback::markIn(std::int64_t at) {
    marks.first = std::clamp<std::int64_t>(at, 0, ticks - 1);
    marks.end = marks.end > marks.first ? marks.end : ticks;
}

void Playback::markOut(std::int64_t at) {
    marks.end = std::clamp<std::int64_t>(at + 1, 1, ticks);
    marks.first = marks.first < marks.end ? marks.first : 0;
}

} // namespace sinew
