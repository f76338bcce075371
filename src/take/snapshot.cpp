#include "take/snapshot.h"

namespace sinew {

bool isWork(const Parameter& parameter) {
    return parameter.group != "Scene" && !parameter.key.starts_with("show.");
}

bool isSameWork(const Snapshot& a, const Snapshot& b) {
    return a.scene == b.scene && std::ranges::all_of(allParameters(), [&](const Parameter& each) {
               return !isWork(each) || each.get(a.params) == each.get(b.params);
           });
}

} // namespace sinew
