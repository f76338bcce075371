#include "formats/gltf/gltf_meshes.h"

#include "formats/gltf/gltf_accessor.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace sinew {
namespace {

std::vector<std::uint32_t> readIndices(const Accessor& accessor, size_t vertices) {
    if (accessor.width() != 1)
        throw InputError("its indices are not single numbers");
    std::vector<std::uint32_t> indices(accessor.size());
    std::array<float, 2048> block{};
    for (size_t first = 0; first < indices.size(); first += block.size()) {
        const std::span numbers = std::span(block).first(std::min(block.size(), indices.size() - first));
        accessor.read(first, numbers);
        for (size_t at = 0; at < numbers.size(); ++at) {
            if (numbers[at] < 0 || numbers[at] >= static_cast<float>(vertices))
                throw InputError(fmt::format("a triangle uses vertex {}, and there are {}", numbers[at], vertices));
            indices[first + at] = static_cast<std::uint32_t>(numbers[at]);
        }
    }
    return indices;
}

std::vector<std::uint32_t> readTriangles(const GltfDocument& document, const tinygltf::Primitive& primitive,
                                         size_t vertices) {
    std::vector<std::uint32_t> listed;
    if (primitive.indices >= 0) {
        listed = readIndices(Accessor(document, primitive.indices), vertices);
    } else {
        listed.resize(vertices);
        std::iota(listed.begin(), listed.end(), 0);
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

MorphTarget readMorphTarget(const GltfDocument& document, const std::map<std::string, int>& attributes,
                            size_t vertices) {
    const auto offsets = [&](const char* name) {
        const auto found = attributes.find(name);
        if (found == attributes.end())
            return std::vector<float>(3 * vertices);
        const Accessor accessor(document, found->second);
        if (accessor.size() != vertices || accessor.width() != 3)
            throw InputError(fmt::format("a morph target's {} does not have three numbers for each vertex", name));
        return accessor.all();
    };
    const std::vector<float> positions = offsets("POSITION");
    const std::vector<float> normals = offsets("NORMAL");
    MorphTarget target;
    for (size_t vertex = 0; vertex < vertices; ++vertex) {
        const MorphShift shift{static_cast<std::uint32_t>(vertex), glm::make_vec3(&positions[3 * vertex]),
                               glm::make_vec3(&normals[3 * vertex])};
        if (shift.position != vec3(0) || shift.normal != vec3(0))
            target.shifts.push_back(shift);
    }
    return target;
}

void addMorphTargets(const GltfDocument& document, const tinygltf::Primitive& primitive, const MeshUse& use,
                     Mesh& mesh) {
    for (int index = 0; index < std::min(static_cast<int>(primitive.targets.size()), use.morphs); ++index) {
        MorphTarget target = readMorphTarget(document, primitive.targets[index], mesh.vertices.size());
        target.weight = use.firstMorph + index;
        if (!target.shifts.empty())
            mesh.morphTargets.push_back(std::move(target));
    }
}

} // namespace

void importMesh(const GltfDocument& document, const MeshUse& use, std::span<const ImportedMaterial> materials,
                Model& model) {
    for (const tinygltf::Primitive& primitive : itemAt(document.file.meshes, use.mesh, "mesh").primitives) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            addOnce(model.warnings, "points and lines are not drawn");
            continue;
        }
        inContext(fmt::format("mesh {}", use.mesh), [&] {
            const ImportedMaterial material =
                primitive.material < 0 ? ImportedMaterial{} : itemAt(materials, primitive.material, "material");
            Mesh mesh{.material = material.material};
            importVertices(document, primitive, use.bindings, material, mesh, model);
            mesh.indices = readTriangles(document, primitive, mesh.vertices.size());
            addMorphTargets(document, primitive, use, mesh);
            model.meshes.push_back(std::move(mesh));
        });
    }
}

} // namespace sinew
