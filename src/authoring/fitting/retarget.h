#pragma once

#include "scene/recipes.h"

namespace sinew {

// Where the leading shoulder or the head is while a body is at ease in a stance.
vec3 pivotOf(const BodyRig& rig, const BodyStance& stance);

// `point` if the stance's lead can get there, and otherwise a point near it, just inside its reach.
vec3 withinReach(const ActorRig& rig, const BodyStance& stance, vec3 point);

// Carries one actor's poses and views over to another humanoid of about its size, in a scene that stays as it is.
// Points at which a hand works on something stay where they are. All others keep their place relative to the body.
void retargetStances(const std::string& actor, const ActorRig& from, const ActorRig& to, SceneSpec& scene);

} // namespace sinew
