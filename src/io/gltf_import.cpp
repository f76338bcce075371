#include "io/gltf_import.h"

#include "io/gltf_accessor.h"
#include "io/gltf_materials.h"
#include "io/gltf_meshes.h"

#include <glm/gtc/type_ptr.hpp>

namespace sinew {
namespace {

constexpr size_t mostNodes = 65536;

// glm::decompose gives up on small scales, such as a rig in millimetres.
Transform decompose(const mat4& matrix) {
    const mat3 axes(matrix);
    vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(glm::dmat3(axes)) < 0)
        scale.x = -scale.x;
    return {matrix[3], lookRotation(directionOr(axes[2], forwardAxis), directionOr(axes[1], upAxis)), scale};
}

Transform restOf(const tinygltf::Node& node) {
    Transform rest;
    if (node.matrix.size() == 16)
        rest = decompose(glm::make_mat4(node.matrix.data()));
    if (node.translation.size() == 3)
        rest.translation = glm::make_vec3(node.translation.data());
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        rest.rotation = glm::normalize(glm::dquat(q[3], q[0], q[1], q[2]));
    if (node.scale.size() == 3)
        rest.scale = glm::make_vec3(node.scale.data());
    if (!isFinite(rest.translation) || !isFinite(rest.scale) || !std::isfinite(rest.rotation.w))
        throw InputError(fmt::format("node \"{}\" has a transform that is not finite", node.name));
    return rest;
}

class Importer {
public:
    explicit Importer(const GltfDocument& source)
        : document(source), file(source.file), jointOfNode(file.nodes.size(), noJoint) {}

    Model run() {
        if (file.nodes.size() > mostNodes)
            throw InputError(fmt::format("it has {} nodes, and the limit is {}", file.nodes.size(), mostNodes));
        for (const int root : roots())
            addTree(root);
        if (model.skeleton.joints.empty())
            throw InputError("its scene has no nodes");
        addMeshes();
        for (const tinygltf::Animation& animation : file.animations)
            inContext(fmt::format("animation {}", model.clips.size()), [&] { addClip(animation); });
        return std::move(model);
    }

private:
    // The scene's, or without a scene every node that has no parent.
    [[nodiscard]] std::vector<int> roots() const {
        if (!file.scenes.empty())
            return itemAt(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
        std::vector<bool> isChild(file.nodes.size());
        for (const tinygltf::Node& node : file.nodes)
            for (const int child : node.children)
                isChild[&itemAt(file.nodes, child, "node") - file.nodes.data()] = true;
        std::vector<int> found;
        for (int node = 0; node < std::ssize(file.nodes); ++node)
            if (!isChild[node])
                found.push_back(node);
        return found;
    }

    void addTree(int root) {
        std::vector<std::pair<int, int>> pending{{root, noJoint}}; // A node, and its parent's joint.
        while (!pending.empty()) {
            const auto [index, parent] = pending.back();
            pending.pop_back();
            const tinygltf::Node& node = itemAt(file.nodes, index, "node");
            if (jointOfNode[index] != noJoint)
                throw InputError(fmt::format("node {} has two parents, or is its own ancestor", index));
            jointOfNode[index] = model.skeleton.size();
            model.skeleton.joints.push_back({node.name, parent, restOf(node), index, false});
            for (size_t child = node.children.size(); child-- > 0;)
                pending.emplace_back(node.children[child], jointOfNode[index]);
        }
    }

    [[nodiscard]] int jointOf(int node) const { return itemAt(jointOfNode, node, "node"); }

    // Nothing if a joint of the skin is not in the scene.
    std::optional<BindingRange> addSkin(const tinygltf::Skin& skin) {
        if (skin.joints.empty() || std::ranges::any_of(skin.joints, [&](int node) { return jointOf(node) == noJoint; }))
            return std::nullopt;
        const bool hasMatrices = skin.inverseBindMatrices >= 0;
        const AccessorData matrices = hasMatrices ? readAccessor(file, skin.inverseBindMatrices) : AccessorData{};
        if (hasMatrices && (matrices.width != 16 || matrices.size() < skin.joints.size()))
            throw InputError("a skin lacks an inverse bind matrix for some of its joints");
        const BindingRange range{static_cast<unsigned>(model.bindings.size()),
                                 static_cast<unsigned>(skin.joints.size()), true};
        for (size_t slot = 0; slot < skin.joints.size(); ++slot) {
            const int joint = jointOf(skin.joints[slot]);
            model.skeleton.joints[joint].skinned = true;
            model.bindings.push_back(
                {joint, hasMatrices ? mat4(glm::make_mat4(&matrices.numbers[16 * slot])) : mat4(1)});
        }
        return range;
    }

    void addMeshes() {
        const std::vector<Material> materials = importMaterials(document, model);
        std::vector<std::optional<BindingRange>> skins(file.skins.size());
        std::ranges::transform(file.skins, skins.begin(), [&](const tinygltf::Skin& skin) { return addSkin(skin); });
        for (int joint = 0; joint < model.skeleton.size(); ++joint) {
            const int index = model.skeleton.joints[joint].node;
            const tinygltf::Node& node = file.nodes[index];
            if (node.mesh < 0)
                continue;
            std::optional<BindingRange> range = BindingRange{static_cast<unsigned>(model.bindings.size())};
            if (node.skin >= 0)
                range = itemAt(skins, node.skin, "skin");
            else
                model.bindings.push_back({joint});
            if (!range)
                throw InputError(fmt::format("node {} uses a skin whose joints are not all in the scene", index));
            importMesh(file, node.mesh, *range, materials, model);
        }
    }

    void addClip(const tinygltf::Animation& animation) {
        Clip clip{animation.name};
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const tinygltf::AnimationSampler& sampler = itemAt(animation.samplers, channel.sampler, "sampler");
            Track track;
            for (const double time : readAccessor(file, sampler.input).numbers)
                track.times.push_back(static_cast<float>(time));
            clip.duration = std::max(clip.duration, track.times.back());

            const auto properties = namesOf(Property{});
            const auto* property = std::ranges::find(properties, channel.target_path);
            if (property == properties.end() || channel.target_node < 0 || jointOf(channel.target_node) == noJoint)
                continue;
            track.joint = jointOf(channel.target_node);
            track.property = static_cast<Property>(property - properties.begin());
            if (sampler.interpolation != "LINEAR")
                track.interpolation = sampler.interpolation == "STEP" ? Interpolation::Step : Interpolation::Cubic;
            const AccessorData values = readAccessor(file, sampler.output);
            for (size_t key = 0; key < values.size(); ++key)
                track.values.push_back(values.at(key));
            if (!track.isSound())
                throw InputError("a channel's times are out of order, or do not match its values in number");
            clip.tracks.push_back(std::move(track));
        }
        model.clips.push_back(std::move(clip));
    }

    const GltfDocument& document;
    const tinygltf::Model& file;
    std::vector<int> jointOfNode;
    Model model;
};

} // namespace

Model importGltf(const Path& path) {
    return inContext(path.string(), [&] { return Importer(parseGltf(path)).run(); });
}

} // namespace sinew
