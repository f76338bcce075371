#pragma once

#include "model/model.h"
#include "render/gl_object.h"
#include "render/quality.h"

namespace sinew {

inline GLint mipmapFilter(Quality quality) {
    return quality == Quality::Full ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
}

// With mipmaps. An image past the driver's limit comes out black.
GlTexture uploadImage(const Image& image);

struct GpuMesh {
    GlVertexArray layout;
    GlBuffer vertices;
    GlBuffer moreInfluences;
    GlBuffer indices;
    GlSampler sampler;                            // For the base colour.
    std::map<TextureUnit, GlSampler> mapSamplers; // For each other map that it has.
    vec3 centre{0};                               // Of its bounds, in its own space. Blended meshes are sorted by it.
    unsigned centreBinding = 0;                   // What carries the vertex nearest to that.
    GLsizei coarseCount = 0; // How many indices of a simplified shadow caster follow the mesh's own; 0 for none.
    bool hasNormals = false;
    std::vector<float> morphWeights; // The weights that the vertex buffer holds now.

    void morph(const Mesh& mesh, std::span<const float> weights);
};

// A model's meshes and images in the driver's memory, in the model's order.
struct GpuModel {
    GpuModel(const Model& model, Quality quality);

    std::vector<GpuMesh> meshes;
    std::vector<GlTexture> images;
    std::vector<std::optional<GlTexture>> dataImages; // None for a damaged one, or in the light quality.
    std::vector<mat4> restSkinning;
    float radius = 0; // From the origin to the farthest vertex at rest, or a little more.
};

} // namespace sinew
