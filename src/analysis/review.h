#pragma once

#include "analysis/take_curves.h"
#include "take/playback.h"
#include "take/undo.h"

namespace sinew {

// Loops a take beside a version of it with some changes, which is simulated in the background. The original is never
// altered.
class Review {
public:
    explicit Review(std::shared_ptr<const Take> take);

    Playback playback;

    // Takes up finished work and starts what is due. Throws InputError if the changes could not be simulated.
    void update();

    // These throw InputError for a change that does not fit the take.
    void change(const Setting& setting);
    void changeScene(std::shared_ptr<const SandboxScene> edited);

    void discard() { replace({}); }
    void undo() { wanted = steps.undo(wanted).value_or(wanted); }
    void redo() { wanted = steps.redo(wanted).value_or(wanted); }

    // The result becomes the take that later changes are compared with. It must be current.
    void keep();

    [[nodiscard]] const Changes& changes() const { return wanted; }
    [[nodiscard]] bool isCurrent() const { return wanted == simulated; }
    [[nodiscard]] bool isWorking() const { return measuring || !isCurrent(); }
    [[nodiscard]] std::optional<float> progress() const;

    // The original's curves are empty until it has been measured.
    [[nodiscard]] const MeasuredTake& original() const { return base; }
    [[nodiscard]] const MeasuredTake& shown() const { return result ? *result : base; }
    [[nodiscard]] bool hasResult() const { return result.has_value(); }

    // These include the changes, and are for the playhead's time.
    [[nodiscard]] const std::shared_ptr<const SandboxScene>& sharedScene() const {
        return wanted.scene ? wanted.scene : base.take->scene;
    }
    [[nodiscard]] const SandboxScene& scene() const { return *sharedScene(); }
    [[nodiscard]] Params params() const;
    [[nodiscard]] Frame frame() const { return shown().take->frameAt(playback.place()); }
    [[nodiscard]] std::optional<Frame> ghost() const;

    UndoHistory<Changes> steps;

private:
    void replace(Changes next);

    MeasuredTake base;
    std::optional<MeasuredTake> result;
    Changes wanted;
    Changes simulated; // The changes that `result` was made with.
    Changes underWay;  // The changes that are being simulated now.
    std::chrono::steady_clock::time_point started;
    std::unique_ptr<Task<TakeCurves>> measuring;
    std::unique_ptr<Task<MeasuredTake>> simulating;
};

} // namespace sinew
