#pragma once

#include "authoring/rig/roles.h"
#include "model/model.h"
#include "motion/neck/neck_rig.h"
#include "scene/scene_spec.h"

namespace sinew {

// A model's skeleton in actor space, and what its solver needs to know of it.
struct ActorRig {
    Skeleton skeleton;
    std::optional<BodyRig> body;
    std::optional<NeckRig> neck;

    [[nodiscard]] int head() const { return body ? body->head.joint : neck ? neck->head.joint : noJoint; }
};

// These throw InputError.
ActorRig rigActor(const ActorSpec& spec, const Model& model);
Roles resolveRoles(const ActorSpec& spec, const Model& model);

// Writes down each role of the actor's kind that was left to be found, so that it no longer depends on the mesh.
void settleRoles(ActorSpec& spec, const Model& model);
void settleRoles(ActorSpec& spec, const Skeleton& skeleton, const Roles& found);

const std::vector<std::string>& roleNamesOf(ActorKind kind);
mat4 modelToActor(const ActorSpec& spec);

// Null for an empty reference. Throws InputError.
const Clip* findClip(const Model& model, const std::string& reference);
std::string clipReference(const Model& model, int clip);

} // namespace sinew
