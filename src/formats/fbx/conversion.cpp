#include "formats/fbx/conversion.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// From the axes and the unit that an FBX file declares, to glTF's.
aiMatrix4x4 toGltfSpace(const aiMetadata& settings) {
    float centimetres = 1;
    settings.Get("UnitScaleFactor", centimetres);
    aiMatrix3x3 axes(0, 0, 0, 0, 0, 0, 0, 0, 0);
    unsigned row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        settings.Get(name, axis);
        settings.Get(name + "Sign", sign);
        axes[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    }
    if (axes.Determinant() == 0)
        throw std::runtime_error("two of the axes that it declares are the same");
    aiMatrix4x4 scale;
    return aiMatrix4x4::Scaling(aiVector3D(centimetres / 100), scale) * aiMatrix4x4(axes);
}

nlohmann::json nodeOf(const aiString& name, const aiMatrix4x4& transform) {
    aiVector3D scale;
    aiQuaternion turn;
    aiVector3D place;
    transform.Decompose(scale, turn, place);
    turn.Normalize();
    return {{"name", name.C_Str()},
            {"translation", {place.x, place.y, place.z}},
            {"rotation", {turn.x, turn.y, turn.z, turn.w}},
            {"scale", {scale.x, scale.y, scale.z}}};
}

} // namespace

Conversion::Conversion(const aiScene& from) : scene(from), nodes{from.mRootNode} {
    json["asset"] = {{"version", "2.0"}, {"generator", "Sinew"}};
    json["scene"] = add("scenes", {{"nodes", nlohmann::json::array({0})}});
    const bool declaresSpace = scene.mMetaData != nullptr && scene.mMetaData->HasKey("UpAxis");
    for (size_t index = 0; index < nodes.size(); ++index) {
        const aiNode& node = *nodes[index];
        const aiMatrix4x4 space = index == 0 && declaresSpace ? toGltfSpace(*scene.mMetaData) : aiMatrix4x4();
        nlohmann::json written = nodeOf(node.mName, space * node.mTransformation);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            written["children"].push_back(nodes.size());
            nodes.push_back(child);
        }
        const int number = add("nodes", std::move(written));
        int& named = nodesByName.try_emplace(node.mName.C_Str(), number).first->second;
        named = nodes[named]->mNumMeshes > 0 && node.mNumMeshes == 0 ? number : named;
    }
}

int Conversion::add(const char* list, nlohmann::json item) {
    json[list].push_back(std::move(item));
    return static_cast<int>(json[list].size()) - 1;
}

int Conversion::addView(std::span<const std::byte> bytes) {
    const size_t offset = (binary.size() + 3) / 4 * 4;
    binary.resize(offset);
    binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    json["buffers"][0]["byteLength"] = binary.size();
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

int Conversion::addAccessor(std::span<const std::byte> bytes, int componentType, size_t count, size_t width) {
    return add("accessors", {{"bufferView", addView(bytes)},
                             {"componentType", componentType},
                             {"count", count / width},
                             {"type", width == 1    ? "SCALAR"
                                      : width == 16 ? "MAT4"
                                                    : fmt::format("VEC{}", width)}});
}

int Conversion::addAccessor(std::span<const float> numbers, size_t width) {
    constexpr int floats = 5126;
    const int index = addAccessor(std::as_bytes(numbers), floats, numbers.size(), width);
    for (size_t column = 0; column < width && (width == 1 || width == 3); ++column) { // Times and positions need this.
        float least = INFINITY;
        float most = -INFINITY;
        for (size_t at = column; at < numbers.size(); at += width) {
            least = std::min(least, numbers[at]);
            most = std::max(most, numbers[at]);
        }
        json["accessors"][index]["min"].push_back(least);
        json["accessors"][index]["max"].push_back(most);
    }
    return index;
}

int Conversion::addAccessor(std::span<const std::uint16_t> numbers, size_t width) {
    constexpr int shorts = 5123;
    return addAccessor(std::as_bytes(numbers), shorts, numbers.size(), width);
}

int Conversion::addAccessor(std::span<const std::uint32_t> numbers, size_t width) {
    constexpr int words = 5125;
    return addAccessor(std::as_bytes(numbers), words, numbers.size(), width);
}

int Conversion::nodeNamed(const aiString& name) const {
    const auto found = nodesByName.find(name.C_Str());
    if (found == nodesByName.end())
        throw std::runtime_error(fmt::format("it uses the bone \"{:.80}\", which is not in its scene", name.C_Str()));
    return found->second;
}

} // namespace sinew
