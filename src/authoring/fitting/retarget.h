#pragma once

#include "scene/recipes.h"

namespace sinew {

// Of the mesh at rest, in metres: how far the head reaches ahead of its joint, and how tall the body is.
float faceDepth(const Model& model, const BodyRig& rig);
float heightOf(const Model& model, const BodyRig& rig);

// Where the leading shoulder or the head is while a body is at ease in a stance.
vec3 pivotOf(const BodyRig& rig, const BodyStance& stance);

// `point` if the stance's lead can get there, and otherwise a point near it, just inside its reach.
vec3 withinReach(const ActorRig& rig, const BodyParams& params, const BodyStance& stance, vec3 point);

// A humanoid that takes over another's stances.
struct Understudy {
    const ActorRig& rig;
    BodyParams params;
    float bulk = 0; // From 0, for a head that is no larger than the other's, to 1 for one that is far larger.
};

// Carries one actor's poses and views over to a humanoid of about its size. Points at which a hand works on something
// stay on it, and it is lowered if it is too high. All others keep their place relative to the body.
void retargetStances(const std::string& actor, const BodyRig& from, const Understudy& to, SceneSpec& scene);

} // namespace sinew
