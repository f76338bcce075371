#include "take/undo.h"

#include <utility>

namespace sinew {

bool isWork(const Parameter& parameter) {
    return parameter.group != "Scene" && parameter.group != "Show";
}

bool isSameWork(const Snapshot& a, const Snapshot& b) {
    return a.scene == b.scene && std::ranges::all_of(allParameters(), [&](const Parameter& each) {
               return !isWork(each) || each.get(a.params) == each.get(b.params);
           });
}

void UndoHistory::beforeEdit(const Snapshot& now) {
    constexpr size_t mostSteps = 500;
    future.clear();
    if (!std::exchange(inGesture, true))
        past.push_back(now);
    if (past.size() > mostSteps)
        past.pop_front();
}

std::optional<Snapshot> UndoHistory::move(std::deque<Snapshot>& from, std::deque<Snapshot>& to, const Snapshot& now) {
    endGesture();
    if (from.empty())
        return std::nullopt;
    to.push_back(now);
    Snapshot state = std::move(from.back());
    from.pop_back();
    return state;
}

} // namespace sinew
