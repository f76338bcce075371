#pragma once

#include "model/model.h"
#include "runtime/actor_def.h"
#include "scene/parts/face_spec.h"

namespace sinew {

// A face for each head of the actor's parts that has anything to show. The actor's own head takes the breathing and the
// morph targets.
std::vector<FaceSpec> findFaces(const Model& model, const ActorDef& def);

// Degrees to the left that an eye or a lid faces at rest, as its joint's own axes suggest.
float measureHeading(const ActorDef& def, int head, int joint);

// Degrees that shut an upper lid, from the height of its edge in the mesh.
float measureClose(const Model& model, const ActorDef& def, int lid, float heading);

} // namespace sinew
