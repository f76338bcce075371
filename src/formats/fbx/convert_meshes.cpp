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

std::uint64_t hashedWith(std::uint64_t hash, float number) {
    hash = (hash + std::bit_cast<std::uint32_t>(number)) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32U;
}

// Assimp gives each corner of each face a vertex of its own. Its step that joins them is slow and ignores weights.
class PrimitiveConverter {
public:
    PrimitiveConverter(const aiMesh& from, Conversion& into)
        : mesh(from), conversion(into), skinHashes(mesh.mNumVertices) {
        for (unsigned bone = 0; bone < mesh.mNumBones; ++bone)
            for (const aiVertexWeight& weight : std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights))
                skinHashes.at(weight.mVertexId) =
                    hashedWith(skinHashes.at(weight.mVertexId) + (std::uint64_t{bone} << 32U), weight.mWeight);
        std::vector<std::uint32_t> table(std::bit_ceil(size_t{mesh.mNumVertices} + mesh.mNumVertices / 8 + 1), none);
        indices.reserve(3 * size_t{mesh.mNumFaces});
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

    // A vertex that no bone moves stays with the mesh's own node.
    void gatherWeights(int node, SkinJoints& skin) {
        std::vector<std::uint32_t> vertexOf(mesh.mNumVertices, none);
        for (std::uint32_t vertex = 0; vertex < corners.size(); ++vertex)
            vertexOf[corners[vertex]] = vertex;
        weights.resize(corners.size());
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::uint16_t slot = skin.slotOf(conversion.nodeNamed(bone->mName), bone->mOffsetMatrix);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (vertexOf[weight.mVertexId] != none)
                    weights[vertexOf[weight.mVertexId]].add(slot, weight.mWeight);
        }
        for (JointWeights& vertex : weights) {
            if (vertex.weights[0] == 0)
                vertex.add(skin.slotOf(node, {}), 1);
            const float sum = std::reduce(vertex.weights.begin(), vertex.weights.end());
            for (float& weight : vertex.weights)
                weight /= sum;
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
    static constexpr std::uint32_t none = UINT32_MAX;

    [[nodiscard]] std::span<aiAnimMesh* const> shapes() const { return {mesh.mAnimMeshes, mesh.mNumAnimMeshes}; }

    [[nodiscard]] size_t hashOf(unsigned corner) const {
        std::uint64_t hash = skinHashes[corner];
        for (const aiVector3D* values : {mesh.mVertices, mesh.mNormals, mesh.mTextureCoords[0]})
            if (values != nullptr)
                for (const float number : {values[corner].x, values[corner].y, values[corner].z})
                    hash = hashedWith(hash, number);
        return hash;
    }

    [[nodiscard]] bool isSame(unsigned one, unsigned other) const {
        const auto agree = [&](const auto* values) { return values == nullptr || values[one] == values[other]; };
        return agree(mesh.mVertices) && agree(mesh.mNormals) && agree(mesh.mTextureCoords[0]) &&
               agree(mesh.mColors[0]) && agree(skinHashes.data()) &&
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
            std::vector<std::uint16_t> joints;
            std::vector<float> shares;
            joints.reserve(4 * weights.size());
            shares.reserve(4 * weights.size());
            for (const JointWeights& vertex : weights) {
                std::copy_n(&vertex.joints[first], 4, std::back_inserter(joints));
                std::copy_n(&vertex.weights[first], 4, std::back_inserter(shares));
            }
            attributes[fmt::format("JOINTS_{}", first / 4)] = conversion.addAccessor(joints, 4);
            attributes[fmt::format("WEIGHTS_{}", first / 4)] = conversion.addAccessor(shares, 4);
        }
    }

    const aiMesh& mesh;
    Conversion& conversion;
    std::vector<std::uint64_t> skinHashes; // Of each corner's bones and weights, which would take six times the room.
    std::vector<JointWeights> weights;     // Of each of our vertices; empty for a rigid mesh.
    std::vector<unsigned> corners;         // Assimp's vertex for each of ours.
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
        PrimitiveConverter primitive(*part, conversion);
        if (skinned)
            primitive.gatherWeights(node, skin);
        mesh["primitives"].push_back(primitive.convert());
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
