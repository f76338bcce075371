#pragma once

#include <atomic>
#include <cstdint>

namespace sinew {

// Every edit carries one of these. Consecutive edits with copies of the same group, such as those of one drag, are one
// step of undo. A newly constructed group differs from all others.
class UndoGroup {
public:
    bool operator==(const UndoGroup&) const = default;

private:
    static inline std::atomic<std::uint64_t> made = 0;
    std::uint64_t id = ++made;
};

} // namespace sinew
