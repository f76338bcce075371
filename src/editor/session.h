#pragma once

#include "analysis/classic_study.h"
#include "analysis/history.h"
#include "analysis/review.h"
#include "analysis/solver_duel.h"
#include "editor/steering.h"
#include "formats/take/take_file.h"
#include "scene/scene_edit.h"
#include "take/journal.h"
#include "take/snapshot.h"

namespace sinew {

// One open scene: its live world, the recording in progress and the take being played. It knows of no window.
// Whatever touches a file throws InputError.
class Session {
public:
    Session(std::shared_ptr<const Scene> opened, const Params& params);
    explicit Session(Take take); // Starts by playing it.

    Steering steering;

    void advance(double frameSeconds);

    // It takes effect at the next live tick; while a take plays, it is tried on that. Throws InputError.
    void edit(const Setting& setting);

    // A take cannot hold a change to the scene itself, so there must be no recording in progress. Throws InputError.
    void editScene(SceneEdit change);

    // The same goes for these two. A scene that is freshly fitted brings parameters of its own. `refit` is a step of
    // undo.
    enum class Fit { Kept, Fresh };
    void swapScene(const std::shared_ptr<const Scene>& scene, Fit fit);
    void refit(const std::shared_ptr<const Scene>& scene);

    void markUndoStep() { steps.beforeEdit(snapshot()); }

    // The edits since the last call become one step of undo.
    void endGesture();

    // Each returns the state to `restore`, if there is one.
    std::optional<Snapshot> undo() { return steps.undo(snapshot()); }
    std::optional<Snapshot> redo() { return steps.redo(snapshot()); }
    void restore(const Snapshot& state);
    [[nodiscard]] const UndoHistory<Snapshot>& undoHistory() const { return steps; }

    // The live scene, even while a take plays, and how often it has been changed.
    [[nodiscard]] Snapshot snapshot() const { return {liveScene, edited}; }
    [[nodiscard]] int changeCount() const { return changes; }

    [[nodiscard]] int sceneVersion() const { return replacements; }

    void toggleEditing();
    [[nodiscard]] bool isEditing() const { return editing; }
    [[nodiscard]] bool takesMouse() const { return isLive() && !editing; }

    void startRecording(const Path& path);
    std::optional<Path> stopRecording(); // Nothing if no tick was recorded.
    [[nodiscard]] std::optional<double> recordedSeconds() const;
    [[nodiscard]] const Path& recordingFile() const { return recordingPath; }

    // The last two minutes of live play, or back to the last edit of the scene.
    [[nodiscard]] const Journal& journal() const { return latest; }

    void keepTake(std::shared_ptr<const Take> take);
    void play(std::shared_ptr<const Take> take);
    [[nodiscard]] bool hasTake() const { return reviewed != nullptr; }
    [[nodiscard]] std::shared_ptr<const Take> lastTake() const { return reviewed ? reviewed->shown().take : nullptr; }
    void togglePlayback();
    [[nodiscard]] Review* review() { return playing ? reviewed.get() : nullptr; }
    [[nodiscard]] const Review* review() const { return playing ? reviewed.get() : nullptr; }

    // Brings what was tried on the take into live play. There must be no recording in progress. Throws InputError.
    void keepChanges();

    // The same for a take that is about to be closed, so it does not matter whether the result is ready.
    void salvageChanges();

    // The live parameters that differ from those with which the take being played ends.
    [[nodiscard]] std::vector<Setting> liveValuesNotInTake() const;

    // Goes on live from a take's world.
    void takeOver(const std::shared_ptr<const Scene>& scene, const World& from);

    // These two do nothing in a scene with no creature. A study holds the world still.
    void toggleDuel();
    void toggleStudy();
    [[nodiscard]] const SolverDuel* duel() const { return duelling && isLive() ? &*duelling : nullptr; }
    [[nodiscard]] const ClassicStudy* study() const { return studying ? &*studying : nullptr; }
    StudyCursor studyCursor;

    // For the take being played, or the study.
    void togglePause();
    void stepBy(int count);
    void backToLive();
    [[nodiscard]] bool isLive() const { return !playing && !studying; }

    [[nodiscard]] const std::shared_ptr<const Scene>& sharedScene() const {
        return playing ? reviewed->sharedScene() : liveScene;
    }
    [[nodiscard]] const Scene& scene() const { return *sharedScene(); }
    [[nodiscard]] const History& history() const { return recent; }
    [[nodiscard]] const AutopilotState& autopilot() const {
        return world.actors[edited.selected.actor].control.autopilot;
    }
    [[nodiscard]] vec2 cursor() const { return world.frame.actors[edited.selected.actor].cursor; }

    // The moment to draw, between two ticks; the parameters in force then; and its time.
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] Frame twinFrame() const { return duelling->twinFrame(clock.blend()); }
    [[nodiscard]] Params params() const;
    [[nodiscard]] double seconds() const;

private:
    static constexpr size_t keptSeconds = 120;

    void tick(const TickInput& input);
    void playOn(double seconds);
    void applyToLive(const Changes& kept);
    void editLive(const Setting& setting);
    void editLiveScene(SceneEdit change);
    void queue(const Setting& setting);
    void replaceScene(const Snapshot& state);

    std::shared_ptr<const Scene> liveScene;
    World world;
    Frame previous;
    FrameClock clock;
    std::vector<Setting> pendingEdits;
    Params edited; // The world's parameters with the pending edits.
    UndoHistory<Snapshot> steps;
    int changes = 0;
    int replacements = 0;
    bool editing = false;
    History recent;
    std::unique_ptr<TakeWriter> recording;
    Path recordingPath;
    Journal latest;
    std::unique_ptr<Review> reviewed; // It keeps its place and its changes while live play goes on.
    bool playing = false;
    std::optional<SolverDuel> duelling;
    std::optional<ClassicStudy> studying;
};

} // namespace sinew
