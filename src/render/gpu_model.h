#pragma once

#include "model/model.h"
#include "render/gl_object.h"

namespace sinew {

// With mipmaps. An image past the driver's limit comes out black.
GlTexture uploadImage(const Image& image, GLenum internalFormat);

struct GpuMesh {
    GlVertexArray layout;
    GlBuffer vertices;
    GlBuffer indices;
    GlSampler sampler;
};

// A model's meshes and images in the driver's memory, in the model's order.
struct GpuModel {
    explicit GpuModel(const Model& model);

    std::vector<GpuMesh> meshes;
    std::vector<GlTexture> images;
    std::vector<mat4> restSkinning;
    float radius = 0; // From the origin to the farthest vertex at rest, or a little more.
};

} // namespace sinew
