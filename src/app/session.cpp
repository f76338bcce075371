#include "app/session.h"

#include "motion/input_error.h"

#include <utility>

namespace sinew {

Session::Session(std::shared_ptr<const Scene> opened, const Params& params)
    : liveScene(std::move(opened)), world(makeWorld(*liveScene, params)), previous(world.frame), edited(params) {}

Session::Session(Take take) : Session(take.scene, take.start.params) {
    keepTake(std::move(take));
    togglePlayback();
}

void Session::advance(double frameSeconds) {
    if (playing)
        playing->advance(std::min(frameSeconds, FrameClock::longestFrame));
    else
        for (int due = clock.advance(frameSeconds); due > 0; --due)
            tick(steering.nextTick(due));
}

void Session::tick(const TickInput& input) {
    const std::vector<Setting> edits = std::exchange(pendingEdits, {});
    previous = world.frame;
    step(*liveScene, input, edits, world);
    if (!recording)
        return;
    try {
        recording->append(input, edits, world.frame);
    } catch (const InputError&) {
        recording.reset(); // What reached the disk stays, as NAME.part.
        throw;
    }
}

void Session::edit(const Setting& setting) {
    const int driven = edited.selected.actor;
    applySetting(liveScene->spec, setting, edited);
    pendingEdits.push_back(setting);
    if (edited.selected.actor != driven && steering.isSteering()) { // The mouse picks up the new actor where it is.
        steering.letGo();
        steering.move(vec2(0), cursor());
    }
}

void Session::startRecording(const Path& path) {
    recording = std::make_unique<TakeWriter>(path, *liveScene, world);
    recordingPath = path;
    playing.reset();
}

std::optional<Path> Session::stopRecording() {
    const std::unique_ptr<TakeWriter> writer = std::move(recording);
    if (!writer || writer->ticks() == 0)
        return std::nullopt;
    writer->finish();
    return recordingPath;
}

std::optional<double> Session::recordedSeconds() const {
    return recording ? std::optional(static_cast<double>(recording->ticks()) / ticksPerSecond) : std::nullopt;
}

void Session::keepTake(Take take) {
    lastTake = std::make_shared<const Take>(std::move(take));
}

void Session::togglePlayback() {
    if (playing)
        playing.reset();
    else if (lastTake)
        playing.emplace(lastTake);
}

Frame Session::frame() const {
    return playing ? playing->frame() : blendFrames(previous, world.frame, clock.blend());
}

Params Session::params() const {
    Params shown = playing ? playing->take().paramsAt(playing->tick()) : edited;
    shown.show = edited.show;
    return shown;
}

double Session::seconds() const {
    return playing ? playing->seconds() : (static_cast<double>(world.tick) + clock.blend()) / ticksPerSecond;
}

} // namespace sinew
