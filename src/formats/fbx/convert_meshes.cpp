#include "formats/fbx/conversion.h"

#include <fmt/format.h>

#include <bit>
#include <numeric>

namespace sinew {
namespace {

// The strongest influences on a vertex, strongest first.
struct JointWeights {
    static constexpr size_t capacity = 8;

    std::array<std::uint16_t, capacity> joints{};
    std::array<float, capacity> weights{};

    void add(std::uint16_t joint, float weight) {
        for (size_t place = 0; place < capacity; ++place)
            if (weight > weights[place]) {
                std::swap(weight, weights[place]);
                std::swap(joint, joints[place]);
            }
    }

    bool operator==(const JointWeights&) const = default;
};

// One skin serves all the meshes of a node, since Assimp makes a mesh for each material.
struct SkinJoints {
    std::uint16_t slotOf(int node, aiMatrix4x4 meshToJoint) {
        if (slots.size() > UINT16_MAX)
            throw std::runtime_error("a skin has more than 65,536 joints");
        const auto [found, isNew] = slots.try_emplace(node, static_cast<std::uint16_t>(nodes.size()));
        if (isNew) {
            nodes.push_back(node);
            for (unsigned entry = 0; entry < 16; ++entry)
                matrices.push_back(meshToJoint[entry % 4][entry / 4]);
        }
        return found->second;
    }

    std::map<int, std::uint16_t> slots;
    std::vector<int> nodes;
    std::vector<float> matrices; // By columns.
};

// A vertex that no bone moves stays with the mesh's own node.
std::vector<JointWeights> weightsOf(const aiMesh& mesh, int node, const Conversion& conversion, SkinJoints& skin) {
    std::vector<JointWeights> all(mesh.mNumVertices);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const std::uint16_t slot = skin.slotOf(conversion.nodeNamed(bone->mName), bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            all.at(weight.mVertexId).add(slot, weight.mWeight);
    }
    for (JointWeights& vertex : all) {
        if (vertex.weights[0] == 0)
            vertex.add(skin.slotOf(node, {}), 1);
        const float sum = std::reduce(vertex.weights.begin(), vertex.weights.end());
        for (float& weight : vertex.weights)
            weight /= sum;
    }
    return all;
}

// Assimp gives each corner of each face a vertex of its own. Its step that joins them is slow and ignores weights.
class PrimitiveConverter {
public:
    PrimitiveConverter(const aiMesh& from, std::vector<JointWeights> influences, Conversion& into)
        : mesh(from), weights(std::move(influences)), conversion(into) {
        constexpr std::uint32_t none = UINT32_MAX;
        std::vector<std::uint32_t> table(std::bit_ceil(2 * size_t{mesh.mNumVertices}), none);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            for (const unsigned corner : std::span(face.mIndices, face.mNumIndices == 3 ? 3 : 0)) {
                size_t place = hashOf(corner) & (table.size() - 1);
                while (table[place] != none && !isSame(corners[table[place]], corner))
                    place = (place + 1) & (table.size() - 1);
                if (table[place] == none) {
                    table[place] = static_cast<std::uint32_t>(corners.size());
                    corners.push_back(corner);
                }
                indices.push_back(table[place]);
            }
    }

    nlohmann::json convert() {
        nlohmann::json primitive{{"indices", conversion.addAccessor(indices, 1)}, {"material", mesh.mMaterialIndex}};
        nlohmann::json& attributes = primitive["attributes"];
        attributes["POSITION"] = addVectors([&](unsigned at) { return mesh.mVertices[at]; });
        if (mesh.HasNormals())
            attributes["NORMAL"] =
                addVectors([&](unsigned at) { return aiVector3D(mesh.mNormals[at]).NormalizeSafe(); });
        if (const aiVector3D* uvs = mesh.mTextureCoords[0])
            attributes["TEXCOORD_0"] = addRows([&](unsigned at) { return std::array{uvs[at].x, 1 - uvs[at].y}; });
        // Beside a texture, vertex colours are usually masks.
        const nlohmann::json& material = conversion.json.at("materials").at(mesh.mMaterialIndex);
        if (const aiColor4D* colours = mesh.mColors[0];
            colours != nullptr && !material.at("pbrMetallicRoughness").contains("baseColorTexture"))
            attributes["COLOR_0"] = addRows([&](unsigned at) {
                return std::array{colours[at].r, colours[at].g, colours[at].b};
            });
        addWeights(attributes);
        for (const aiAnimMesh* shape : shapes()) {
            nlohmann::json& target = primitive["targets"].emplace_back();
            target["POSITION"] = addVectors([&](unsigned at) { return shape->mVertices[at] - mesh.mVertices[at]; });
            if (mesh.HasNormals() && shape->HasNormals())
                target["NORMAL"] = addVectors([&](unsigned at) { return shape->mNormals[at] - mesh.mNormals[at]; });
        }
        return primitive;
    }

private:
    [[nodiscard]] std::span<aiAnimMesh* const> shapes() const { return {mesh.mAnimMeshes, mesh.mNumAnimMeshes}; }

    [[nodiscard]] size_t hashOf(unsigned corner) const {
        const std::array values{mesh.mVertices[corner], mesh.HasNormals() ? mesh.mNormals[corner] : aiVector3D()};
        return std::hash<std::string_view>{}({reinterpret_cast<const char*>(values.data()), sizeof values});
    }

    [[nodiscard]] bool isSame(unsigned one, unsigned other) const {
        const auto agree = [&](const auto* values) { return values == nullptr || values[one] == values[other]; };
        return agree(mesh.mVertices) && agree(mesh.mNormals) && agree(mesh.mTextureCoords[0]) &&
               agree(mesh.mColors[0]) && (weights.empty() || agree(weights.data())) &&
               std::ranges::all_of(shapes(), [&](const aiAnimMesh* shape) { return agree(shape->mVertices); });
    }

    template <class RowAt>
    int addRows(const RowAt& rowAt) {
        using Row = std::invoke_result_t<RowAt, unsigned>;
        std::vector<typename Row::value_type> numbers;
        numbers.reserve(corners.size() * std::tuple_size_v<Row>);
        for (const unsigned corner : corners)
            std::ranges::copy(rowAt(corner), std::back_inserter(numbers));
        return conversion.addAccessor(numbers, std::tuple_size_v<Row>);
    }

    int addVectors(const auto& vectorAt) {
        return addRows([&](unsigned at) {
            const aiVector3D vector = vectorAt(at);
            return std::array{vector.x, vector.y, vector.z};
        });
    }

    void addWeights(nlohmann::json& attributes) {
        for (size_t first = 0; first < JointWeights::capacity; first += 4) {
            if (std::ranges::none_of(weights, [&](const JointWeights& vertex) { return vertex.weights[first] > 0; }))
                return;
            const auto four = [&](const auto& all) {
                return std::array{all[first], all[first + 1], all[first + 2], all[first + 3]};
            };
            attributes[fmt::format("JOINTS_{}", first / 4)] =
                addRows([&](unsigned at) { return four(weights[at].joints); });
            attributes[fmt::format("WEIGHTS_{}", first / 4)] =
                addRows([&](unsigned at) { return four(weights[at].weights); });
        }
    }

    const aiMesh& mesh;
    std::vector<JointWeights> weights; // Empty for a rigid mesh.
    Conversion& conversion;
    std::vector<unsigned> corners; // Assimp's vertex for each of ours.
    std::vector<std::uint32_t> indices;
};

void convertMeshesOf(int node, Conversion& conversion) {
    std::vector<const aiMesh*> parts;
    for (const unsigned index : std::span(conversion.nodes[node]->mMeshes, conversion.nodes[node]->mNumMeshes))
        if (const aiMesh* part = conversion.scene.mMeshes[index];
            (part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0)
            parts.push_back(part);
    if (parts.empty())
        return;
    const bool skinned = std::ranges::any_of(parts, &aiMesh::HasBones);
    SkinJoints skin;
    nlohmann::json mesh;
    for (const aiMesh* part : parts) {
        auto weights = skinned ? weightsOf(*part, node, conversion, skin) : std::vector<JointWeights>();
        mesh["primitives"].push_back(PrimitiveConverter(*part, std::move(weights), conversion).convert());
    }
    for (const aiAnimMesh* shape : std::span(parts[0]->mAnimMeshes, parts[0]->mNumAnimMeshes))
        mesh["extras"]["targetNames"].push_back(shape->mName.C_Str());
    conversion.json["nodes"][node]["mesh"] = conversion.add("meshes", std::move(mesh));
    if (skinned)
        conversion.json["nodes"][node]["skin"] = conversion.add(
            "skins", {{"joints", skin.nodes}, {"inverseBindMatrices", conversion.addAccessor(skin.matrices, 16)}});
}

} // namespace

void convertMeshes(Conversion& conversion) {
    std::vector<int> bare;
    for (int node = 0; node < std::ssize(conversion.nodes); ++node) {
        convertMeshesOf(node, conversion);
        // The root of an FBX file is Assimp's own, and that of a BVH file is a bone.
        if (conversion.nodes[node]->mNumMeshes == 0 && conversion.nodes[node]->mName != aiString("RootNode"))
            bare.push_back(node);
    }
    // In glTF only a skin makes joints of nodes.
    const bool isStaticProp = conversion.scene.HasMeshes() && !conversion.scene.HasAnimations();
    if (!conversion.json.contains("skins") && !bare.empty() && !isStaticProp)
        conversion.add("skins", {{"joints", bare}});
}

} // namespace sinew
