#include "take/snapshot.h"

namespace sinew {

bool isWork(const Parameter& parameter) {
    return parameter.role != Parameter::Role::Selection && parameter.role != Parameter::Role::Display;
}

bool isSameWork(const Snapshot& a, const Snapshot& b) {
    return a.scene == b.scene && a.params.own == b.params.own &&
           std::ranges::all_of(allParameters(), [&](const Parameter& each) {
               return !isWork(each) || each.get(a.params) == each.get(b.params);
           });
}

} // namespace sinew
