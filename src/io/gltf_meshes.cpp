#include "io/gltf_meshes.h"

#include "io/gltf_accessor.h"

#include <numeric>

namespace sinew {
namespace {

std::vector<std::uint32_t> readTriangles(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                                         size_t vertices) {
    std::vector<std::uint32_t> listed;
    if (primitive.indices < 0) {
        listed.resize(vertices);
        std::iota(listed.begin(), listed.end(), 0);
    } else {
        for (const double index : readAccessor(file, primitive.indices).numbers) {
            if (index < 0 || index >= static_cast<double>(vertices))
                throw InputError(fmt::format("a triangle uses vertex {}, and there are {}", index, vertices));
            listed.push_back(static_cast<std::uint32_t>(index));
        }
    }
    if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
        listed.resize(listed.size() / 3 * 3);
        return listed;
    }
    std::vector<std::uint32_t> triangles;
    for (size_t i = 0; i + 2 < listed.size(); ++i) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN)
            triangles.insert(triangles.end(), {listed[i + 1], listed[i + 2], listed[0]});
        else
            triangles.insert(triangles.end(), {listed[i], listed[i + 1 + i % 2], listed[i + 2 - i % 2]});
    }
    return triangles;
}

// glTF asks for flat shading where there are no normals, so no two triangles may share a vertex.
void addFlatNormals(Mesh& mesh) {
    std::vector<Vertex> corners;
    for (std::uint32_t& index : mesh.indices) {
        corners.push_back(mesh.vertices[index]);
        index = static_cast<std::uint32_t>(corners.size() - 1);
    }
    for (size_t first = 0; first < corners.size(); first += 3) {
        Vertex* corner = &corners[first];
        const vec3 normal = glm::cross(directionOr(corner[1].position - corner[0].position, upAxis),
                                       directionOr(corner[2].position - corner[0].position, upAxis));
        corner[0].normal = corner[1].normal = corner[2].normal = directionOr(normal, upAxis);
    }
    mesh.vertices = std::move(corners);
}

void bind(BindingRange range, Vertex& vertex) {
    const float total = glm::dot(vertex.weights, vec4(1));
    vertex.weights = total > 0 ? vertex.weights / total : vec4(1, 0, 0, 0);
    for (int slot = 0; slot < 4; ++slot) {
        const unsigned joint = vertex.weights[slot] != 0 ? vertex.bindings[slot] : 0;
        if (joint >= range.count)
            throw InputError(fmt::format("a vertex uses joint {}, and its skin has {}", joint, range.count));
        vertex.bindings[slot] = range.first + joint;
    }
}

Mesh importPrimitive(const tinygltf::Model& file, const tinygltf::Primitive& primitive, BindingRange bindings) {
    Mesh mesh;
    const auto attribute = [&](const char* name, auto assign) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return false;
        const AccessorData data = readAccessor(file, found->second);
        if (mesh.vertices.empty())
            mesh.vertices.resize(data.size());
        if (data.size() != mesh.vertices.size())
            throw InputError(fmt::format("{} has {} values for {} vertices", name, data.size(), mesh.vertices.size()));
        for (size_t index = 0; index < data.size(); ++index)
            assign(mesh.vertices[index], data.at(index, vec4(0, 0, 0, 1)));
        return true;
    };
    attribute("POSITION", [](Vertex& vertex, vec4 value) { vertex.position = value; });
    const bool hasNormals = attribute("NORMAL", [](Vertex& vertex, vec4 value) { vertex.normal = value; });
    attribute("TEXCOORD_0", [](Vertex& vertex, vec4 value) { vertex.uv = value; });
    attribute("COLOR_0", [](Vertex& vertex, vec4 value) { vertex.colour = value; });
    if (bindings.skinned) {
        attribute("JOINTS_0", [](Vertex& vertex, vec4 value) { vertex.bindings = glm::clamp(value, 0.0F, 1e9F); });
        attribute("WEIGHTS_0", [](Vertex& vertex, vec4 value) { vertex.weights = value; });
    }
    for (Vertex& vertex : mesh.vertices)
        bind(bindings, vertex);
    mesh.indices = readTriangles(file, primitive, mesh.vertices.size());
    if (!hasNormals)
        addFlatNormals(mesh);
    return mesh;
}

void warnOnce(Model& model, const std::string& warning) {
    if (std::ranges::find(model.warnings, warning) == model.warnings.end())
        model.warnings.push_back(warning);
}

} // namespace

void importMesh(const tinygltf::Model& file, int index, BindingRange bindings, std::span<const Material> materials,
                Model& model) {
    for (const tinygltf::Primitive& primitive : itemAt(file.meshes, index, "mesh").primitives) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            warnOnce(model, "points and lines are not drawn");
            continue;
        }
        if (!primitive.targets.empty())
            warnOnce(model, "morph targets are not applied");
        if (primitive.attributes.contains("WEIGHTS_1"))
            warnOnce(model, "only the first four joints of each vertex move it");
        Mesh mesh =
            inContext(fmt::format("mesh {}", index), [&] { return importPrimitive(file, primitive, bindings); });
        if (primitive.material >= 0) {
            itemAt(file.materials, primitive.material, "material");
            mesh.material = materials[primitive.material];
        }
        model.meshes.push_back(std::move(mesh));
    }
}

} // namespace sinew
