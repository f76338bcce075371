#pragma once

#include <deque>
#include <optional>
#include <utility>

namespace sinew {

template <class State>
class UndoHistory {
public:
    // Call it with the state before each edit. The edits of one gesture, such as a drag, are one step.
    void beforeEdit(const State& now) {
        constexpr size_t maxSteps = 500;
        future.clear();
        if (!std::exchange(inGesture, true))
            past.push_back(now);
        if (past.size() > maxSteps)
            past.pop_front();
    }
    void endGesture() { inGesture = false; }

    // Each returns the state to go to, if there is one.
    std::optional<State> undo(const State& now) { return move(past, future, now); }
    std::optional<State> redo(const State& now) { return move(future, past, now); }

    [[nodiscard]] bool canUndo() const { return !past.empty(); }
    [[nodiscard]] bool canRedo() const { return !future.empty(); }

private:
    std::optional<State> move(std::deque<State>& from, std::deque<State>& to, const State& now) {
        if (from.empty())
            return std::nullopt;
        inGesture = false;
        to.push_back(now);
        const State next = std::move(from.back());
        from.pop_back();
        return next;
    }

    std::deque<State> past;
    std::deque<State> future;
    bool inGesture = false;
};

} // namespace sinew
