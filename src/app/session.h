#pragma once

#include "analysis/classic_study.h"
#include "analysis/solver_duel.h"
#include "app/steering.h"
#include "io/take_file.h"
#include "take/playback.h"

namespace sinew {

// One open scene: its live world, the recording in progress and the take being played. It knows of no window.
// Whatever touches a file throws InputError.
class Session {
public:
    Session(std::shared_ptr<const Scene> opened, const Params& params);
    explicit Session(Take take); // Starts by playing it.

    Steering steering;

    void advance(double frameSeconds);

    // It takes effect at the next live tick. Throws InputError.
    void edit(const Setting& setting);

    void startRecording(const Path& path);
    std::optional<Path> stopRecording(); // Nothing if no tick was recorded.
    [[nodiscard]] std::optional<double> recordedSeconds() const;

    // `take` must have been recorded in this session.
    void keepTake(Take take);
    [[nodiscard]] bool hasTake() const { return lastTake != nullptr; }
    void togglePlayback();
    [[nodiscard]] Playback* playback() { return playing ? &*playing : nullptr; }

    // These two do nothing in a scene with no creature. A study holds the world still.
    void toggleDuel();
    void toggleStudy();
    [[nodiscard]] const SolverDuel* duel() const { return duelling && isLive() ? &*duelling : nullptr; }
    [[nodiscard]] const ClassicStudy* study() const { return studying ? &*studying : nullptr; }
    StudyCursor studyCursor;

    // For the take being played, or the study.
    void togglePause();
    void stepBy(int steps);
    void backToLive();
    [[nodiscard]] bool isLive() const { return !playing && !studying; }

    [[nodiscard]] const Scene& scene() const { return *liveScene; }
    [[nodiscard]] vec2 cursor() const { return world.frame.actors[edited.selected.actor].cursor; }

    // The moment to draw, between two ticks; the parameters in force then; and its time.
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] Frame twinFrame() const { return duelling->twinFrame(clock.blend()); }
    [[nodiscard]] Params params() const;
    [[nodiscard]] double seconds() const;

private:
    void tick(const TickInput& input);

    std::shared_ptr<const Scene> liveScene;
    World world;
    Frame previous;
    FrameClock clock;
    std::vector<Setting> pendingEdits;
    Params edited; // The world's parameters with the pending edits.
    std::unique_ptr<TakeWriter> recording;
    Path recordingPath;
    std::shared_ptr<const Take> lastTake;
    std::optional<Playback> playing;
    std::optional<SolverDuel> duelling;
    std::optional<ClassicStudy> studying;
};

} // namespace sinew
