#include "model/model.h"

namespace sinew {

size_t Model::triangleCount() const {
    size_t count = 0;
    for (const Mesh& mesh : meshes)
        count += mesh.indices.size() / 3;
    return count;
}

std::vector<mat4> skinningMatrices(const Model& model, const Pose& pose) {
    std::vector<mat4> matrices;
    matrices.reserve(model.bindings.size());
    for (const Binding& binding : model.bindings)
        matrices.push_back(pose.inActor[binding.joint] * binding.meshToJoint);
    return matrices;
}

std::optional<Bounds> meshBounds(const Model& model, const Pose& pose) {
    const std::vector<mat4> matrices = skinningMatrices(model, pose);
    std::optional<Bounds> bounds;
    for (const Mesh& mesh : model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            vec3 point(0);
            for (int slot = 0; slot < 4; ++slot)
                point += vertex.weights[slot] * vec3(matrices[vertex.bindings[slot]] * vec4(vertex.position, 1));
            if (!bounds)
                bounds = Bounds{point, point};
            bounds->include(point);
        }
    }
    return bounds;
}

} // namespace sinew
