#pragma once

#include "model/clip.h"
#include "motion/pose.h"

#include <cstdint>
#include <optional>

namespace sinew {

struct Vertex {
    vec3 position{0};
    vec3 normal{0, 1, 0};
    vec2 uv{0};
    vec4 colour{1}; // Linear.
    glm::uvec4 bindings{0};
    vec4 weights{1, 0, 0, 0}; // They sum to 1.
};

// Takes a vertex into a joint's space. A rigid mesh has a single binding, so that all meshes are drawn one way.
struct Binding {
    int joint = 0;
    mat4 meshToJoint{1};
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; // sRGB and alpha, top row first.
};

enum class Wrap { Repeat, Clamp, Mirror };

struct Material {
    std::string name;
    vec4 colour{1}; // Linear.
    int image = -1;
    std::array<Wrap, 2> wrap{};
    float roughness = 1;
    float alphaCutoff = 0; // Less opaque texels are left out.
    bool doubleSided = false;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices; // Three a triangle.
    Material material;
};

struct Bounds {
    vec3 min{0};
    vec3 max{0};

    void include(vec3 point) { *this = {glm::min(min, point), glm::max(max, point)}; }
    [[nodiscard]] vec3 centre() const { return (min + max) / 2.0F; }
};

struct Model {
    Skeleton skeleton; // Every node of the file's scene.
    std::vector<Clip> clips;
    std::vector<Binding> bindings;
    std::vector<Mesh> meshes;
    std::vector<Image> images;
    std::vector<std::string> warnings;

    [[nodiscard]] size_t triangleCount() const;
};

// One matrix a binding, from mesh space to the pose's actor space.
std::vector<mat4> skinningMatrices(const Model& model, const Pose& pose);

// Of every vertex, skinned. Nothing if there is no mesh.
std::optional<Bounds> meshBounds(const Model& model, const Pose& pose);

} // namespace sinew
