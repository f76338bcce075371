#pragma once

#include "model/model.h"

#include <memory>

namespace sinew {

// The node that a mesh is fixed to, such as a sword's; noJoint for a skinned mesh.
int nodeOfRigidMesh(const Mesh& mesh, const Model& model);

// The model without the rigid meshes of those nodes. A node that it lacks is passed over.
std::shared_ptr<const Model> withoutHidden(const std::shared_ptr<const Model>& model,
                                           std::span<const std::string> nodes);

} // namespace sinew
