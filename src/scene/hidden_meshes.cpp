#include "scene/hidden_meshes.h"

#include "scene/joint_reference.h"

#include <set>

namespace sinew {

int nodeOfRigidMesh(const Mesh& mesh, const Model& model) {
    const int joint = mesh.vertices.empty() ? noJoint : model.bindings[mesh.vertices.front().bindings[0]].joint;
    return joint != noJoint && !model.skeleton.joints[joint].skinned ? joint : noJoint;
}

std::shared_ptr<const Model> withoutHidden(const std::shared_ptr<const Model>& model,
                                           std::span<const std::string> nodes) {
    std::set<int> hidden;
    for (const std::string& node : nodes)
        hidden.insert(tryFindJoint(model->skeleton, node));
    hidden.erase(noJoint);
    if (hidden.empty() || model->meshes.empty())
        return model;
    auto shown = std::make_shared<Model>(*model);
    std::erase_if(shown->meshes, [&](const Mesh& mesh) { return hidden.contains(nodeOfRigidMesh(mesh, *model)); });
    return shown;
}

} // namespace sinew
