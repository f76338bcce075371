#pragma once

#include "model/model.h"
#include "scene/scene_spec.h"

namespace sinew {

// One of the donor's clips, for the actor whose model is `model`. It plays in place, and loops. Throws InputError.
Clip retargetClip(const Model& donor, const Clip& clip, const ActorSpec& actor, const Model& model);

} // namespace sinew
