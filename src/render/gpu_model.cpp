#include "render/gpu_model.h"

namespace sinew {
namespace {

GLint wrapMode(Wrap wrap) {
    return wrap == Wrap::Repeat ? GL_REPEAT : wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
}

GpuMesh uploadMesh(const Mesh& mesh, Quality quality) {
    GpuMesh uploaded;
    glBindVertexArray(uploaded.layout);
    fillBuffer(GL_ARRAY_BUFFER, uploaded.vertices, mesh.vertices, GL_STATIC_DRAW);
    fillBuffer(GL_ELEMENT_ARRAY_BUFFER, uploaded.indices, mesh.indices, GL_STATIC_DRAW);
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
    for (const Mesh& mesh : model.meshes)
        meshes.push_back(uploadMesh(mesh, quality));
    for (const Image& image : model.images)
        images.push_back(uploadImage(image));
    const Pose rest = restPose(model.skeleton);
    restSkinning = skinningMatrices(model, rest);
    if (const auto bounds = meshBounds(model, rest))
        radius = glm::length(glm::max(glm::abs(bounds->min), glm::abs(bounds->max)));
}

} // namespace sinew
