#pragma once

#include "sandbox/parameter_list.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// All that an edit can change.
struct Snapshot {
    std::shared_ptr<const SandboxScene> scene;
    Params params;
};

// What is selected and what is shown are no part of the work: neither a step of undo, nor an unsaved change.
bool isWork(const Parameter& parameter);
bool isSameWork(const Snapshot& a, const Snapshot& b);

} // namespace sinew
