#pragma once

#include "authoring/rig/reading.h"
#include "scene/scene_spec.h"

namespace sinew {

// A line each for the actor's kind, roles, facing and size, which says whether it is sure, likely or a guess, and why.
// A finding is sure if the file declares it or two clues agree, and likely on one good clue. One that the scene states
// otherwise than it was found is the user's, and is left out.
std::vector<std::string> certaintyReport(const ActorSpec& spec, const Model& model, const RigReading& reading);

} // namespace sinew
