#pragma once

#include "sandbox/parameter_list.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// All that an edit can change.
struct Snapshot {
    std::shared_ptr<const SandboxScene> scene;
    Params params;
};

// "Work" is what undo restores and what counts as an unsaved change. It excludes the selection and the display.
bool isWork(const Parameter& parameter);
bool isSameWork(const Snapshot& a, const Snapshot& b);

} // namespace sinew
