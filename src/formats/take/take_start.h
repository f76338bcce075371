#pragma once

#include "formats/file/json.h"
#include "sandbox/sandbox_world.h"

// A take's first moment has two halves. "start" must last: the tick and the frame. "solver_state" is for the solvers of
// the revision that wrote it.
namespace sinew {

void writeStart(const SandboxWorld& start, Json& header);

// Where another revision's solver state no longer fits, the actors start at ease where the frame has their roots.
// Throws InputError.
SandboxWorld readStart(const SandboxScene& scene, const Json& header, int revision);

// Whether the frame can be drawn and traced in this scene.
bool fitsScene(const Frame& frame, const SandboxScene& scene);

} // namespace sinew
