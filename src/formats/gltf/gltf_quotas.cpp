#include "formats/gltf/gltf_quotas.h"

#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_instances.h"

namespace sinew {
namespace {

class Quota {
public:
    Quota(std::string_view plural, size_t limit) : things(plural), maximum(limit) {}

    void spend(size_t count, size_t times = 1) {
        if (times != 0 && count > (maximum - spent) / times)
            throw InputError(fmt::format("it has more than the limit of {} {}", maximum, things));
        spent += count * times;
    }

private:
    std::string_view things;
    size_t maximum;
    size_t spent = 0;
};

size_t countOf(const tinygltf::Model& file, int accessor) {
    return itemAt(file.accessors, accessor, "accessor").count;
}

void checkMeshes(const tinygltf::Model& file, const GltfLimits& limits) {
    std::vector<size_t> uses(file.meshes.size());
    std::vector<size_t> copies(file.meshes.size()); // A node's instances share its primitives.
    Quota instances("mesh instances", limits.instances);
    for (const tinygltf::Node& node : file.nodes) {
        if (node.mesh < 0)
            continue;
        const auto mesh = &itemAt(file.meshes, node.mesh, "mesh") - file.meshes.data();
        const size_t count = std::max<size_t>(instanceCount(file, node), 1);
        instances.spend(count);
        ++uses[mesh];
        copies[mesh] += count;
    }
    Quota primitives("mesh primitives", limits.primitives);
    Quota vertices("vertices", limits.vertices);
    Quota triangles("triangles", limits.triangles);
    Quota morphed("vertices over all morph targets", limits.morphedVertices);
    for (size_t mesh = 0; mesh < uses.size(); ++mesh) {
        const size_t times = std::max<size_t>(copies[mesh], 1); // An unused one may still be decompressed.
        primitives.spend(file.meshes[mesh].primitives.size(), std::max<size_t>(uses[mesh], 1));
        for (const tinygltf::Primitive& primitive : file.meshes[mesh].primitives) {
            const auto position = primitive.attributes.find("POSITION");
            if (position == primitive.attributes.end())
                continue;
            inContext(fmt::format("mesh {}: accessor {}", mesh, position->second),
                      [&] { vertices.spend(countOf(file, position->second), times); });
            const size_t count = countOf(file, position->second);
            const size_t corners = primitive.indices < 0 ? count : countOf(file, primitive.indices);
            triangles.spend(primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners, times);
            morphed.spend(std::max<size_t>(count, 64) * times, primitive.targets.size());
        }
    }
}

} // namespace

void checkListLengths(const nlohmann::json& json, const GltfLimits& limits) {
    for (const std::string list : {"nodes", "meshes", "skins", "materials", "textures", "images", "animations"})
        Quota(list, limits.nodes).spend(jsonAt(json, '/' + list).size());
    Quota unpacked("bytes once decompressed", limits.bytes);
    for (const auto& view : jsonAt(json, "/bufferViews"))
        if (const auto& packed = meshoptOf(view); !packed.is_null())
            unpacked.spend(wholeAt(packed, "count", size_t{0}), wholeAt(packed, "byteStride", size_t{0}));
}

void checkLimits(const tinygltf::Model& file, const GltfLimits& limits) {
    checkMeshes(file, limits);
    Quota joints("joints over all skins", limits.skinJoints);
    for (const tinygltf::Skin& skin : file.skins)
        joints.spend(
            std::max(skin.joints.size(), skin.inverseBindMatrices < 0 ? 0 : countOf(file, skin.inverseBindMatrices)));
    Quota keys("animation keys", limits.keys);
    for (const tinygltf::Animation& animation : file.animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const tinygltf::AnimationSampler& sampler = itemAt(animation.samplers, channel.sampler, "sampler");
            keys.spend(std::max(countOf(file, sampler.input), countOf(file, sampler.output)));
        }
    }
}

} // namespace sinew
