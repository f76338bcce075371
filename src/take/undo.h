#pragma once

#include "sim/parameter_list.h"
#include "sim/scene.h"

#include <deque>

namespace sinew {

// All that an edit can change.
struct Snapshot {
    std::shared_ptr<const Scene> scene;
    Params params;
};

// What is selected and what is shown are no part of the work: neither a step of undo, nor an unsaved change.
bool isWork(const Parameter& parameter);
bool isSameWork(const Snapshot& a, const Snapshot& b);

class UndoHistory {
public:
    // Call it with the state before each edit. The edits of one gesture, such as a drag, are one step.
    void beforeEdit(const Snapshot& now);
    void endGesture() { inGesture = false; }

    // Each returns the state to go to, if there is one.
    std::optional<Snapshot> undo(const Snapshot& now) { return move(past, future, now); }
    std::optional<Snapshot> redo(const Snapshot& now) { return move(future, past, now); }

    [[nodiscard]] bool canUndo() const { return !past.empty(); }
    [[nodiscard]] bool canRedo() const { return !future.empty(); }

private:
    std::optional<Snapshot> move(std::deque<Snapshot>& from, std::deque<Snapshot>& to, const Snapshot& now);

    std::deque<Snapshot> past;
    std::deque<Snapshot> future;
    bool inGesture = false;
};

} // namespace sinew
