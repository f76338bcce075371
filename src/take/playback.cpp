#include "take/playback.h"

namespace sinew {

void Playback::advance(double frameSeconds) {
    if (!paused)
        place = std::fmod(place + frameSeconds * ticksPerSecond, static_cast<double>(recording->size()));
}

void Playback::seek(double toSeconds) {
    place = std::clamp(toSeconds * ticksPerSecond, 0.0, static_cast<double>(recording->size() - 1));
}

Frame Playback::frame() const {
    const Frame& earlier = recording->at(tick()).frame;
    const Frame& later = recording->at(std::min(tick() + 1, recording->size() - 1)).frame;
    return blendFrames(earlier, later, static_cast<float>(place - std::floor(place)));
}

} // namespace sinew
