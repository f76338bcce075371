#pragma once

#include "model/model.h"
#include "sim/scene_spec.h"

namespace sinew {

// Works out from an actor's kind and roles which way its model faces, its size, how it stands, its bite point and its
// colliders. Throws InputError if the roles do not form a rig of that kind.
ActorSpec fitActor(ActorSpec actor, const Model& model);

// Metres and degrees need no more than three places in a file that people read.
float tidy(float number);
vec3 tidy(vec3 point);

} // namespace sinew
