#pragma once

#include "scene/recipes.h"

namespace sinew {

// Of the mesh at rest, in metres: how far the head reaches ahead of its joint, and how tall the body is.
float faceDepth(const Model& model, const BodyRig& rig);
float heightOf(const Model& model, const BodyRig& rig);

// Where the leading shoulder or the head is while a body is at ease in a stance.
vec3 pivotOf(const BodyRig& rig, const BodyStance& stance);

// `point` if the stance's lead can get there, and otherwise a point near it, just inside its reach.
vec3 withinReach(const ActorRig& rig, const BodyStance& stance, vec3 point);

// Carries one actor's poses and views over to another humanoid of about its size. Points at which a hand works on
// something stay on it, and it is lowered if it is too high. All others keep their place relative to the body.
// `extraFace` is the metres by which the new face reaches further ahead.
void retargetStances(const std::string& actor, const ActorRig& from, const ActorRig& to, float extraFace,
                     SceneSpec& scene);

} // namespace sinew
