#include "bench/tube.h"

#include "fixtures/gltf_builder.h"
#include "motion/core/math.h"

namespace sinew {
namespace {

constexpr int jointCount = 60;

// Writes the nested records of a binary FBX 7.4 file.
class FbxWriter {
public:
    // A record whose children are those that `inner` writes.
    void nest(std::string_view name, const auto& inner, const auto&... properties) {
        const size_t start = bytes.size();
        bytes += std::string(12, 0) + static_cast<char>(name.size()) + std::string(name);
        const size_t firstProperty = bytes.size();
        (append(properties), ...);
        const size_t firstChild = bytes.size();
        inner();
        if (bytes.size() > firstChild)
            bytes += terminator;
        bytes.replace(start, 12, words({bytes.size(), sizeof...(properties), firstChild - firstProperty}));
    }
    void leaf(std::string_view name, const auto&... properties) {
        nest(
            name, [] {}, properties...);
    }
    void object(const std::string& type, int id, const std::string& subtype, int parent, const auto& inner) {
        nest(type, inner, id, std::to_string(id) + std::string("\0\1", 2) + type, subtype);
        links.emplace_back(id, parent);
    }

    const std::string terminator = std::string(13, 0);
    std::string bytes = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + words({7400});
    std::vector<std::pair<int, int>> links; // Child, parent.

private:
    static std::string words(std::initializer_list<size_t> values) {
        return std::string(GltfBuilder::bytesOf(std::vector<std::uint32_t>(values.begin(), values.end())));
    }
    void append(int id) { bytes += 'L' + words({static_cast<size_t>(id), 0}); }
    void append(unsigned number) { bytes += 'I' + words({number}); }
    void append(std::string_view text) { bytes += 'S' + words({text.size()}) + std::string(text); }
    template <class Number>
    void append(const std::vector<Number>& numbers) {
        bytes += (std::is_integral_v<Number> ? 'i' : 'd') + words({numbers.size(), 0, numbers.size() * sizeof(Number)});
        bytes += GltfBuilder::bytesOf(numbers);
    }
};

void writeGeometry(const Tube& tube, FbxWriter& file) {
    const auto doubles = [](const std::vector<float>& numbers) {
        return std::vector<double>(numbers.begin(), numbers.end());
    };
    std::vector<std::uint32_t> corners = tube.indices;
    for (size_t last = 2; last < corners.size(); last += 3)
        corners[last] = ~corners[last];
    file.leaf("Vertices", doubles(tube.positions));
    file.leaf("PolygonVertexIndex", corners);
    const auto layer = [&](const char* type, const char* data, const std::vector<float>& numbers) {
        const auto element = [&] {
            file.leaf("MappingInformationType", "ByVertice");
            file.leaf("ReferenceInformationType", "Direct");
            file.leaf(data, doubles(numbers));
        };
        const auto entry = [&] {
            file.leaf("Type", type);
            file.leaf("TypedIndex", 0U);
        };
        file.nest(type, element, 0U);
        file.nest(
            "Layer", [&] { file.nest("LayerElement", entry); }, 0U);
    };
    layer("LayerElementNormal", "Normals", tube.normals);
    layer("LayerElementUV", "UV", tube.uvs);
}

void writeCluster(const Tube& tube, int joint, FbxWriter& file) {
    std::vector<size_t> slots;
    for (size_t slot = 0; slot < tube.joints.size(); ++slot)
        if (tube.joints[slot] == joint && tube.weights[slot] > 0)
            slots.push_back(slot);
    std::vector<std::uint32_t> vertices(slots.size());
    std::vector<double> weights(slots.size());
    std::ranges::transform(slots, vertices.begin(), [](size_t slot) { return slot / 4; });
    std::ranges::transform(slots, weights.begin(), [&](size_t slot) { return tube.weights[slot]; });
    file.leaf("Indexes", vertices);
    file.leaf("Weights", weights);
    for (const char* matrix : {"Transform", "TransformLink"})
        file.leaf(matrix, std::vector<double>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
}

} // namespace

Tube::Tube(unsigned triangles) {
    constexpr unsigned around = 100;
    const unsigned rings = triangles / (2 * around) + 1;
    for (unsigned vertex = 0; vertex < rings * around; ++vertex) {
        const unsigned ring = vertex / around;
        const vec2 uv(static_cast<float>(vertex % around) / around,
                      static_cast<float>(ring) / static_cast<float>(rings));
        const vec2 out(std::cos(2 * pi * uv.x), std::sin(2 * pi * uv.x));
        const float along = uv.y * (jointCount - 1);
        positions.insert(positions.end(), {0.2F * out.x, 0.2F * out.y, 0});
        normals.insert(normals.end(), {out.x, out.y, 0});
        uvs.insert(uvs.end(), {uv.x, uv.y});
        joints.insert(joints.end(), {static_cast<std::uint8_t>(along), static_cast<std::uint8_t>(along + 1), 0, 0});
        weights.insert(weights.end(), {1 - glm::fract(along), glm::fract(along), 0, 0});
        const unsigned next = ring * around + (vertex + 1) % around;
        if (ring + 1 < rings)
            indices.insert(indices.end(), {vertex, next, next + around, vertex, next + around, vertex + around});
    }
}

std::string Tube::glb() const {
    GltfBuilder file;
    for (int joint = 0; joint < jointCount; ++joint) {
        file["/nodes"].push_back({{"translation", {0, 0, 0.1F}}, {"children", Json::array({joint + 1})}});
        file["/skins/0/joints"].push_back(joint);
    }
    file["/nodes"].push_back({{"mesh", 0}, {"skin", 0}});
    const Json primitive{{"indices", file.add(indices, 1)},
                         {"attributes",
                          {{"POSITION", file.floats(positions, 3)},
                           {"NORMAL", file.floats(normals, 3)},
                           {"TEXCOORD_0", file.floats(uvs, 2)},
                           {"JOINTS_0", file.add(joints, 4)},
                           {"WEIGHTS_0", file.floats(weights, 4)}}}};
    file["/meshes/0/primitives/0"] = primitive;
    return file.glb();
}

std::string Tube::fbx() const {
    constexpr int mesh = 1; // These are ids.
    constexpr int geometry = 2;
    constexpr int skin = 3;
    constexpr int firstJoint = 100;
    constexpr int firstCluster = 200;
    FbxWriter file;
    const auto noProperties = [&] { file.leaf("Version", 100U); };
    file.nest("FBXHeaderExtension", [&] { file.leaf("FBXVersion", 7400U); });
    file.nest("Objects", [&] {
        file.object("Model", mesh, "Mesh", 0, noProperties);
        file.object("Geometry", geometry, "Mesh", mesh, [&] { writeGeometry(*this, file); });
        file.object("Deformer", skin, "Skin", geometry, noProperties);
        for (int joint = 0; joint < jointCount; ++joint) {
            file.object("Model", firstJoint + joint, "LimbNode", joint == 0 ? 0 : firstJoint + joint - 1, noProperties);
            file.object("Deformer", firstCluster + joint, "Cluster", skin, [&] { writeCluster(*this, joint, file); });
            file.links.emplace_back(firstJoint + joint, firstCluster + joint);
        }
    });
    file.nest("Connections", [&] {
        for (const auto& [child, parent] : file.links)
            file.leaf("C", "OO", child, parent);
    });
    return file.bytes + file.terminator;
}

} // namespace sinew
