#include "authoring/rig/flesh.h"

#include "motion/core/capsule.h"

namespace sinew {

Flesh::Flesh(const Model& model, const Pose& pose) {
    constexpr size_t maxSamplesPerMesh = 20'000;
    const std::vector<mat4> matrices = skinningMatrices(model, pose);
    for (const Mesh& mesh : model.meshes) {
        const std::vector<Vertex> morphed =
            mesh.morphTargets.empty() ? std::vector<Vertex>() : mesh.morphed(model.morphWeights);
        for (size_t index = 0; index < mesh.vertices.size(); index += 1 + mesh.vertices.size() / maxSamplesPerMesh) {
            const Vertex& vertex = (morphed.empty() ? mesh.vertices : morphed)[index];
            int strongest = 0;
            for (int slot = 1; slot < 4; ++slot)
                strongest = vertex.weights[slot] > vertex.weights[strongest] ? slot : strongest;
            if (const vec3 point = skinnedPosition(mesh, index, vertex.position, matrices); isFinite(point))
                points.emplace_back(model.bindings[vertex.bindings[strongest]].joint, point);
        }
    }
    const vec3 first = points.empty() ? pose.position(0) : points.front().second;
    bounds = {first, first};
    for (const auto& entry : points)
        bounds.include(entry.second);
    for (int joint = 0; joint < model.skeleton.size() && points.empty(); ++joint)
        bounds.include(pose.position(joint));
}

std::vector<vec3> Flesh::below(const Skeleton& skeleton, int top) const {
    int end = top + 1;
    while (end < skeleton.size() && skeleton.joints[end].parent >= top)
        ++end;
    std::vector<vec3> found;
    for (const auto& [joint, point] : points)
        if (joint >= top && joint < end)
            found.push_back(point);
    return found;
}

std::vector<vec3> Flesh::on(int joint) const {
    std::vector<vec3> found;
    for (const auto& entry : points)
        if (entry.first == joint)
            found.push_back(entry.second);
    return found;
}

float thickness(std::span<const vec3> points, vec3 from, vec3 to, float fallback) {
    if (points.empty())
        return fallback;
    std::vector<float> distances;
    for (const vec3 point : points)
        distances.push_back(Capsule{from, to, 0}.distance(point));
    const auto middle = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, middle);
    return *middle > 0 ? *middle : fallback;
}

} // namespace sinew
