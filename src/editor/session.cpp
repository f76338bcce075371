#include "editor/session.h"

#include "motion/core/input_error.h"

#include <utility>

namespace sinew {

Session::Session(std::shared_ptr<const Scene> opened, const Params& params)
    : liveScene(std::move(opened)), world(makeWorld(*liveScene, params)), previous(world.frame), edited(params),
      latest(liveScene, keptSeconds) {}

Session::Session(Take take) : Session(take.scene, take.start.params) {
    play(std::make_shared<const Take>(std::move(take)));
}

void Session::advance(double frameSeconds) {
    if (playing)
        playOn(std::min(frameSeconds, FrameClock::longestFrame));
    else if (studying)
        studyCursor.advance(*studying, static_cast<float>(frameSeconds));
    else
        for (int due = clock.advance(frameSeconds); due > 0; --due)
            tick(steering.nextTick(due));
}

void Session::tick(const TickInput& input) {
    const std::vector<Setting> edits = std::exchange(pendingEdits, {});
    previous = world.frame;
    latest.note(world, input, edits);
    if (duelling)
        duelling->stepBoth(*liveScene, input, edits, world);
    else
        step(*liveScene, input, edits, world);
    recent.add(world.frame);
    if (!recording)
        return;
    try {
        recording->append(input, edits, world.frame);
    } catch (const InputError&) {
        recording.reset(); // What reached the disk stays, as NAME.part.
        throw;
    }
}

void Session::startRecording(const Path& path) {
    recording = std::make_unique<TakeWriter>(path, *liveScene, world);
    recordingPath = path;
    backToLive();
}

std::optional<Path> Session::stopRecording() {
    const std::unique_ptr<TakeWriter> writer = std::move(recording);
    if (!writer || writer->ticks() == 0)
        return std::nullopt;
    writer->finish();
    return recordingPath;
}

std::optional<double> Session::recordedSeconds() const {
    return recording ? std::optional(secondsOf(recording->ticks())) : std::nullopt;
}

void Session::toggleDuel() {
    const bool wasShown = duel() != nullptr;
    duelling.reset();
    if (!wasShown && liveScene->firstHunter() >= 0) {
        backToLive();
        duelling.emplace(*liveScene, world);
    }
}

void Session::toggleStudy() {
    const bool wasStudying = studying.has_value();
    studying.reset();
    if (!wasStudying && liveScene->firstHunter() >= 0) {
        backToLive();
        studying.emplace(*liveScene, world, edited);
        studyCursor = {0, studyCursor.stepsPerSecond};
    }
}

void Session::togglePause() {
    bool& paused = playing ? reviewed->playback.paused : studyCursor.paused;
    paused = !paused;
}

void Session::stepBy(int count) {
    if (playing) {
        reviewed->playback.stepBy(count);
    } else if (studying) {
        studyCursor = {std::max(0.0F, static_cast<float>(studyCursor.step(*studying)) + static_cast<float>(count)),
                       studyCursor.stepsPerSecond, true};
    }
}

void Session::backToLive() {
    playing = false;
    studying.reset();
    editing = false;
}

Frame Session::frame() const {
    if (!studying)
        return playing ? reviewed->frame() : blendFrames(previous, world.frame, clock.blend());
    Frame shown = world.frame;
    shown.actors.resize(liveScene->actors.size()); // Rivals would only be in the way.
    studying->pose(studyCursor.step(*studying), shown);
    return shown;
}

Params Session::params() const {
    Params shown = playing ? reviewed->params() : edited;
    shown.show = edited.show;
    return shown;
}

double Session::seconds() const {
    return playing ? reviewed->playback.place() / ticksPerSecond
                   : (static_cast<double>(world.tick) + clock.blend()) / ticksPerSecond;
}

} // namespace sinew
