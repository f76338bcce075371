#include "render/gpu_model.h"
#include <algorithm>
#include <meshoptimizer.h>

namespace sinew {
namespace {

// The grid that simplifies a shadow caster has so many cells along the model's diagonal.
constexpr float shadowCells = 70;

GLint wrapMode(Wrap wrap) {
    return wrap == Wrap::Repeat ? GL_REPEAT : wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

// A software renderer pays more for a shadow's triangles than for its texels. `cellSize` is in the mesh's units.
// It merges the vertices in each cell of a grid, which unlike other ways leaves no long triangle across a joint.
std::vector<std::uint32_t> coarsened(const Mesh& mesh, float cellSize) {
    std::vector<std::uint32_t> indices(mesh.indices.size());
    const float* positions = &mesh.vertices[0].position.x;
    const float extent = meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(Vertex));
    indices.resize(meshopt_simplifySloppy(indices.data(), mesh.indices.data(), indices.size(), positions,
                                          mesh.vertices.size(), sizeof(Vertex), 0,
                                          cellSize / std::max(extent, 5 * cellSize), nullptr));
    return indices;
}

GpuMesh uploadMesh(const Mesh& mesh, Quality quality, float cellSize) {
    GpuMesh uploaded;
    glBindVertexArray(uploaded.layout);
    fillBuffer(GL_ARRAY_BUFFER, uploaded.vertices, mesh.vertices, GL_STATIC_DRAW);
    std::vector<std::uint32_t> indices = mesh.indices;
    if (quality == Quality::Light && !mesh.material.blended) // Blended triangles keep their order.
        meshopt_optimizeVertexCache(indices.data(), mesh.indices.data(), indices.size(), mesh.vertices.size());
    if (cellSize > 0 && std::isfinite(cellSize) && !indices.empty())
        std::ranges::copy(coarsened(mesh, cellSize), std::back_inserter(indices));
    uploaded.coarseCount = static_cast<GLsizei>(indices.size() - mesh.indices.size());
    uploaded.hasNormals =
        std::ranges::none_of(mesh.vertices, [](const Vertex& each) { return each.normal == vec3(0); });
    fillBuffer(GL_ELEMENT_ARRAY_BUFFER, uploaded.indices, indices, GL_STATIC_DRAW);
    describeAttribute(0, &Vertex::position);
    describeAttribute(1, &Vertex::normal);
    describeAttribute(2, &Vertex::uv);
    describeAttribute(3, &Vertex::colour);
    describeAttribute(4, &Vertex::bindings);
    describeAttribute(5, &Vertex::weights);
    if (!mesh.moreInfluences.empty()) {
        fillBuffer(GL_ARRAY_BUFFER, uploaded.moreInfluences, mesh.moreInfluences, GL_STATIC_DRAW);
        describeAttribute(6, &Influences::bindings);
        describeAttribute(7, &Influences::weights);
    }
    glSamplerParameteri(uploaded.sampler, GL_TEXTURE_MAG_FILTER, mesh.material.pixelated ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(uploaded.sampler, GL_TEXTURE_MIN_FILTER, mipmapFilter(quality));
    glSamplerParameteri(uploaded.sampler, GL_TEXTURE_WRAP_S, wrapMode(mesh.material.wrap[0]));
    glSamplerParameteri(uploaded.sampler, GL_TEXTURE_WRAP_T, wrapMode(mesh.material.wrap[1]));
    return uploaded;
}

} // namespace

GlTexture uploadImage(const Image& image) {
    GlTexture texture;
    bindTexture(ColourUnit, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void GpuMesh::morph(const Mesh& mesh, std::span<const float> weights) {
    if (mesh.morphTargets.empty() || std::ranges::equal(weights, morphWeights))
        return;
    morphWeights.assign(weights.begin(), weights.end());
    fillBuffer(GL_ARRAY_BUFFER, vertices, mesh.morphed(weights), GL_STREAM_DRAW);
}

GpuModel::GpuModel(const Model& model, Quality quality) {
    const Pose rest = restPose(model.skeleton);
    restSkinning = skinningMatrices(model, rest);
    const Bounds bounds = meshBounds(model, rest).value_or(Bounds{});
    radius = glm::length(glm::max(glm::abs(bounds.min), glm::abs(bounds.max)));
    // Props keep their straight edges.
    const bool coarseShadow = quality == Quality::Light && std::ranges::any_of(model.skeleton.joints, &Joint::skinned);
    const float cellSize = coarseShadow ? glm::distance(bounds.min, bounds.max) / shadowCells : 0;
    for (const Mesh& mesh : model.meshes) {
        const float scale = mesh.vertices.empty() ? 1 : glm::length(restSkinning[mesh.vertices[0].bindings.x][0]);
        meshes.push_back(uploadMesh(mesh, quality, cellSize / scale));
    }
    for (const Image& image : model.images)
        images.push_back(uploadImage(image));
}

} // namespace sinew
