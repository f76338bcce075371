#include "model/model.h"

namespace sinew {

void MorphTarget::apply(float amount, std::span<Vertex> vertices) const {
    if (amount == 0)
        return;
    for (const MorphShift& shift : shifts) {
        vertices[shift.vertex].position += amount * shift.position;
        vertices[shift.vertex].normal += amount * shift.normal;
    }
}

std::vector<Vertex> Mesh::morphed(std::span<const float> weights) const {
    std::vector<Vertex> moved = vertices;
    for (const MorphTarget& target : morphTargets)
        target.apply(weights[target.weight], moved);
    return moved;
}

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

vec3 skinnedPosition(const Mesh& mesh, size_t vertex, vec3 position, std::span<const mat4> matrices) {
    vec3 point(0);
    const auto add = [&](const auto& influences) {
        for (int slot = 0; slot < 4; ++slot)
            point += influences.weights[slot] * vec3(matrices[influences.bindings[slot]] * vec4(position, 1));
    };
    add(mesh.vertices[vertex]);
    if (!mesh.moreInfluences.empty())
        add(mesh.moreInfluences[vertex]);
    return point;
}

std::optional<Bounds> meshBounds(const Model& model, const Pose& pose, std::span<const float> morphWeights) {
    const std::vector<mat4> matrices = skinningMatrices(model, pose);
    std::optional<Bounds> bounds;
    for (const Mesh& mesh : model.meshes) {
        std::vector<Vertex> morphed;
        if (!mesh.morphTargets.empty())
            morphed = mesh.morphed(morphWeights.empty() ? model.morphWeights : morphWeights);
        const std::vector<Vertex>& vertices = morphed.empty() ? mesh.vertices : morphed;
        for (size_t index = 0; index < vertices.size(); ++index) {
            const vec3 point = skinnedPosition(mesh, index, vertices[index].position, matrices);
            if (!bounds)
                bounds = Bounds{point, point};
            bounds->include(point);
        }
    }
    return bounds;
}

void addOnce(std::vector<std::string>& messages, const std::string& message) {
    if (std::ranges::find(messages, message) == messages.end())
        messages.push_back(message);
}

} // namespace sinew
