#pragma once

#include "runtime/actor.h"
#include "scene/scene_spec.h"

namespace sinew {

// After one tick in a stance, with the lead on the centre of its first surface.
ActorState stateAtEase(const ActorDef& def, int stance);

// For an effector that the scene gives no view of its own: the actor's view, turned to the effector if it is a chain or
// is out of the picture, with a surface round it that faces the camera.
ViewSpec fittedView(const ActorDef& def, int effector, const ActorState& atEase, const ViewSpec& actorsView);

} // namespace sinew
