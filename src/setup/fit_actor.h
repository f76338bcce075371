#pragma once

#include "model/model.h"
#include "sim/scene_spec.h"

namespace sinew {

// Both throw InputError if the actor's roles do not form a rig of its kind.

// Works out which way its model faces and how large it is.
ActorSpec placeActor(ActorSpec actor, const Model& model);

// Works out how it stands or where it bites, and its colliders if it has none.
ActorSpec fitActor(ActorSpec actor, const Model& model);

// Metres and degrees need no more than three places in a file that people read.
float tidy(float number);
vec3 tidy(vec3 point);

} // namespace sinew
