#pragma once

#include "scene/clips/clip_library.h"

namespace sinew {

// One of a scene's actors, with its recipe's parts, its own, and its part in every stance. It writes the roles that
// were found into `scene`. Throws InputError with the path of the field at fault.
Actor buildActor(SceneSpec& scene, size_t index, const std::shared_ptr<const Model>& model, ClipLibrary& clips);

// noEffector for one that the actor's recipe would have made, had the rig had its joints: a stance outlasts the loss of
// an arm. Throws InputError for any other that it lacks.
int effectorNamed(const std::string& name, const ActorSpec& spec, const Actor& actor);

} // namespace sinew
