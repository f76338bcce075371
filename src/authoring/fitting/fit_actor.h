#pragma once

#include "authoring/rig/reading.h"
#include "model/model.h"
#include "sandbox/sandbox_spec.h"

namespace sinew {

// Both throw InputError if the actor's roles do not form a rig of its kind.

// Works out which way its model faces and how large it is.
ActorSpec placeActor(ActorSpec actor, const Model& model, const RigReading& reading);

// Works out how it stands or where it bites, and its colliders if it has none.
ActorSpec fitActor(ActorSpec actor, const Model& model);

} // namespace sinew
