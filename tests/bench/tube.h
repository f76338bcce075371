#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sinew {

// A tube along a chain of joints, with normals, texture coordinates and two joints a vertex.
struct Tube {
    explicit Tube(unsigned triangles);

    [[nodiscard]] std::string glb() const;
    [[nodiscard]] std::string fbx() const; // Binary, and not compressed.

    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<float> weights; // Four a vertex, as are the joints.
    std::vector<std::uint8_t> joints;
    std::vector<std::uint32_t> indices;
};

} // namespace sinew
