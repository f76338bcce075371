#pragma once

#include "authoring/rig/reading.h"
#include "model/model.h"
#include "sandbox/sandbox_spec.h"

namespace sinew {

std::vector<SpringSpec> foundSprings(const Model& model, const RigReading& reading);

// Both of these throw InputError if the actor's roles do not form a rig of its kind.

// Works out which way its model faces and how large it is.
ActorSpec placeActor(ActorSpec actor, const Model& model, const RigReading& reading);

// Works out a body's standing pose, and its colliders if it has none; or a neck's bite point and radii.
ActorSpec fitActor(ActorSpec actor, const Model& model);

} // namespace sinew
