#pragma once

#include "analysis/history.h"
#include "analysis/solver_duel.h"
#include "editor/session/steering.h"
#include "editor/session/undo_group.h"
#include "formats/take/take_file.h"
#include "sandbox/scene_edit.h"
#include "take/journal.h"
#include "take/snapshot.h"
#include "take/undo.h"

namespace sinew {

// One open scene: its live world, its undo history and the recording in progress. It knows of no window and no mode.
// Whatever touches a file or checks an edit throws InputError.
class Session {
public:
    Session(std::shared_ptr<const SandboxScene> opened, const Params& params);

    Steering steering;
    History history; // The last few seconds that were shown, for trails and plots.

    // Runs the ticks that are due. With a `duel`, its twin world is stepped too.
    void advance(double frameSeconds, SolverDuel* duel = nullptr);

    // It takes effect at the next tick.
    void edit(const Setting& setting, UndoGroup group = {});

    // A take cannot hold a change to the scene itself, so the next five need any recording to have been stopped.
    void editScene(SceneEdit change, UndoGroup group = {});
    enum class Fit { Kept, Fresh }; // A freshly fitted scene brings parameters of its own.
    void swapScene(const std::shared_ptr<const SandboxScene>& scene, Fit fit); // Not a step of undo.
    void refit(const std::shared_ptr<const SandboxScene>& scene, UndoGroup group = {});
    void restore(const Snapshot& state);
    void takeOver(const std::shared_ptr<const SandboxScene>& scene,
                  const SandboxWorld& from); // Goes on from a take's world.

    // Makes the present state one that undo returns to.
    void markUndoStep() { beforeEdit(snapshot(), {}); }

    // Each returns the state to `restore`, if there is one.
    std::optional<Snapshot> undo() { return steps.undo(snapshot()); }
    std::optional<Snapshot> redo() { return steps.redo(snapshot()); }
    [[nodiscard]] const UndoHistory<Snapshot>& undoHistory() const { return steps; }
    [[nodiscard]] Snapshot snapshot() const { return {liveScene, edited}; }

    // Counters, by which others notice a change.
    [[nodiscard]] int changeCount() const { return changes; }       // Of anything that a scene file would save.
    [[nodiscard]] int sceneVersion() const { return replacements; } // Of the scene itself.
    [[nodiscard]] int paramsVersion() const { return settings; }    // Of any parameter.

    void startRecording(const Path& path);
    std::optional<Path> stopRecording(); // Nothing if no tick was recorded.
    [[nodiscard]] std::optional<double> recordedSeconds() const;
    [[nodiscard]] const Path& recordingFile() const { return recordingPath; }

    // The last two minutes of play, or back to the last edit of the scene.
    [[nodiscard]] const Journal& journal() const { return latest; }

    [[nodiscard]] const std::shared_ptr<const SandboxScene>& sharedScene() const { return liveScene; }
    [[nodiscard]] const SandboxScene& scene() const { return *liveScene; }
    [[nodiscard]] const Params& params() const { return edited; }
    [[nodiscard]] const SandboxWorld& liveWorld() const { return world; }
    [[nodiscard]] const AutopilotState& autopilot() const {
        return controlOf(*liveScene, edited.selected, world).autopilot;
    }
    [[nodiscard]] vec2 cursor() const { return controlOf(*liveScene, edited.selected, world).cursor; }

    // The moment to draw lies between the last two ticks, at `blend` from 0 to 1.
    [[nodiscard]] float blend() const { return clock.blend(); }
    [[nodiscard]] Frame frame() const { return blendFrames(previous, world.frame, blend()); }
    [[nodiscard]] double seconds() const { return (static_cast<double>(world.tick) + blend()) / ticksPerSecond; }

private:
    static constexpr size_t journalSeconds = 120;

    void tick(const TickInput& input, SolverDuel* duel);
    void beforeEdit(const Snapshot& before, UndoGroup group);
    void queue(const Setting& setting);
    void replaceScene(const Snapshot& state);

    std::shared_ptr<const SandboxScene> liveScene;
    SandboxWorld world;
    Frame previous;
    FrameClock clock;
    std::vector<Setting> pendingEdits;
    Params edited; // The world's parameters with the pending edits.
    UndoHistory<Snapshot> steps;
    UndoGroup lastGroup;
    int changes = 0;
    int replacements = 0;
    int settings = 0;
    std::unique_ptr<TakeWriter> recording;
    Path recordingPath;
    Journal latest;
};

} // namespace sinew
