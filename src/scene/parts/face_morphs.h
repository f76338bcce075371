#pragma once

#include "scene/frame.h"

namespace sinew {

// Puts the weights of the faces' morph targets in the frame.
void writeMorphs(const Actor& actor, const ActorState& state, ActorFrame& frame);

// All the morph weights of `model`, which is the actor's with its meshes: those at rest, then the stance's clip's, and
// the frame's over both.
std::vector<float> morphWeightsOf(const Model& model, const Actor& actor, int stance, const ActorFrame& frame);

} // namespace sinew
