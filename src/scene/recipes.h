#pragma once

#include "authoring/rig/roles.h"
#include "model/model.h"
#include "motion/neck/neck_rig.h"
#include "runtime/actor_def.h"
#include "scene/scene_spec.h"

// The recipes `body` and `neck`, which make an actor's parts from its roles. Nothing after them asks an actor's kind.
namespace sinew {

// A model's skeleton in actor space, and the humanoid or neck that its roles describe.
struct ActorRig {
    Skeleton skeleton;
    std::optional<BodyRig> body;
    std::optional<NeckRig> neck;
};

// These throw InputError.
ActorRig rigActor(const ActorSpec& spec, const Model& model);
Roles resolveRoles(const ActorSpec& spec, const Model& model);

// Writes down each role of the actor's kind that was left to be found, so that it no longer depends on the mesh.
void settleRoles(ActorSpec& spec, const Model& model);
void settleRoles(ActorSpec& spec, const Skeleton& skeleton, const Roles& found);

const std::vector<std::string>& roleNamesOf(ActorKind kind);
// A humanoid gets a trunk, a limb for each of its arms and legs, and a look. A neck gets one chain, "head", that
// strikes.
void addRecipeParts(const ActorRig& rig, ActorDef& def);

bool isRecipeEffector(ActorKind kind, std::string_view name); // Whether a complete rig would have it.
std::string recipeLead(ActorKind kind);                       // Empty for `Clip`.

// Between a stance's pose and the same for `solveBody`, which knows only the effectors of the recipe `body`.
BodyStance bodyStanceOf(const PoseSpec& pose);
void setBodyStance(const BodyStance& body, PoseSpec& pose);

mat4 modelToActor(const ActorSpec& spec);

// Null for an empty reference. Throws InputError.
const Clip* findClip(const Model& model, const std::string& reference);
std::string clipReference(const Model& model, int clip);

} // namespace sinew
