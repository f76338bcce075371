#include "formats/gltf/gltf_instances.h"

#include "formats/gltf/gltf_accessor.h"

#include <glm/gtc/type_ptr.hpp>

namespace sinew {
namespace {

// Accessors, by attribute.
std::map<std::string, int> instanceAttributes(const tinygltf::Node& node) {
    std::map<std::string, int> accessors;
    const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
    if (extension == node.extensions.end() || !extension->second.Has("attributes"))
        return accessors;
    const tinygltf::Value& attributes = extension->second.Get("attributes");
    for (const std::string& name : attributes.Keys())
        accessors[name] = attributes.Get(name).IsInt() ? attributes.Get(name).GetNumberAsInt() : -1;
    return accessors;
}

// The inverse transpose up to a positive factor, which exists even for a scale of zero.
mat3 normalMatrixOf(const mat3& axes) {
    const mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    return glm::determinant(axes) < 0 ? -cofactors : cofactors;
}

void appendInstance(const Mesh& mesh, const mat4& toNode, Mesh& merged) {
    const auto first = static_cast<std::uint32_t>(merged.vertices.size());
    const mat3 axes(toNode);
    const mat3 normalMatrix = normalMatrixOf(axes);
    for (Vertex vertex : mesh.vertices) {
        vertex.position = toNode * vec4(vertex.position, 1);
        vertex.normal = normalMatrix * vertex.normal;
        merged.vertices.push_back(vertex);
    }
    const size_t second = glm::determinant(axes) < 0 ? 2 : 1; // A mirror reverses the winding.
    for (size_t corner = 0; corner < mesh.indices.size(); corner += 3)
        for (const size_t offset : {size_t{0}, second, 3 - second})
            merged.indices.push_back(first + mesh.indices[corner + offset]);
    for (size_t target = 0; target < mesh.morphTargets.size(); ++target)
        for (const MorphShift& shift : mesh.morphTargets[target].shifts)
            merged.morphTargets[target].shifts.push_back(
                {first + shift.vertex, axes * shift.position, normalMatrix * shift.normal});
}

} // namespace

size_t instanceCount(const tinygltf::Model& file, const tinygltf::Node& node) {
    const std::map<std::string, int> accessors = instanceAttributes(node);
    return accessors.empty() ? 1 : itemAt(file.accessors, accessors.begin()->second, "accessor").count;
}

std::vector<mat4> readInstances(const GltfDocument& document, const tinygltf::Node& node) {
    const std::map<std::string, int> accessors = instanceAttributes(node);
    const size_t count = accessors.empty() ? 0 : instanceCount(document.file, node);
    const auto numbersOf = [&](const std::string& name, size_t width) {
        if (!accessors.contains(name))
            return std::vector<float>();
        const Accessor accessor(document, accessors.at(name));
        if (accessor.size() != count || accessor.width() != width)
            throw InputError(
                fmt::format("{} does not have {} numbers for each of its {} instances", name, width, count));
        return accessor.all();
    };
    const std::vector<float> translations = numbersOf("TRANSLATION", 3);
    const std::vector<float> rotations = numbersOf("ROTATION", 4);
    const std::vector<float> scales = numbersOf("SCALE", 3);
    std::vector<mat4> instances;
    instances.reserve(count);
    for (size_t index = 0; index < count; ++index) {
        Transform instance;
        if (!translations.empty())
            instance.translation = glm::make_vec3(&translations[3 * index]);
        if (!rotations.empty()) {
            const vec4 q = glm::make_vec4(&rotations[4 * index]);
            instance.rotation = glm::normalize(quat(q.w, q.x, q.y, q.z));
        }
        if (!scales.empty())
            instance.scale = glm::make_vec3(&scales[3 * index]);
        instances.push_back(instance.matrix());
    }
    return instances;
}

Mesh instanced(const Mesh& mesh, std::span<const mat4> instances) {
    Mesh merged{.material = mesh.material};
    merged.vertices.reserve(mesh.vertices.size() * instances.size());
    merged.indices.reserve(mesh.indices.size() * instances.size());
    for (const MorphTarget& target : mesh.morphTargets)
        merged.morphTargets.push_back({target.weight});
    for (const mat4& toNode : instances)
        appendInstance(mesh, toNode, merged);
    return merged;
}

} // namespace sinew
