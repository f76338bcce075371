#pragma once

#include <assimp/scene.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>
#include <span>

// The program sinew-fbx turns an FBX or BVH file into glTF. It runs apart, since Assimp crashes on some damaged files.
namespace sinew {

// A glTF document in the making, and the scene that it is made from.
struct Conversion {
    // Numbers the nodes, and writes them.
    explicit Conversion(const aiScene& from);

    // Returns the index of an accessor whose elements have `width` numbers.
    int addAccessor(std::span<const float> numbers, size_t width);
    int addAccessor(std::span<const std::uint16_t> numbers, size_t width);
    int addAccessor(std::span<const std::uint32_t> numbers, size_t width);

    // Returns the index of a buffer view.
    int addView(std::span<const std::byte> bytes);

    // Returns the item's index in the list of that name.
    int add(const char* list, nlohmann::json item);

    // A mesh is often named like a bone, so of two nodes with one name, the one with no mesh is meant.
    [[nodiscard]] int nodeNamed(const aiString& name) const;

    const aiScene& scene;
    std::vector<const aiNode*> nodes; // By their index in `json`.
    nlohmann::json json;
    std::string binary;

private:
    int addAccessor(std::span<const std::byte> bytes, int componentType, size_t count, size_t width);

    std::map<std::string, int> nodesByName;
};

// `model` is only where to look for images. No file is read.
void convertMaterials(const std::filesystem::path& model, Conversion& conversion);

// The materials must be there.
void convertMeshes(Conversion& conversion);

// The meshes must be there.
void convertClips(Conversion& conversion);

} // namespace sinew
