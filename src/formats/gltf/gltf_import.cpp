#include "formats/gltf/gltf_import.h"

#include "formats/gltf/gltf_accessor.h"
#include "formats/gltf/gltf_clips.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_instances.h"
#include "formats/gltf/gltf_vrm.h"

#include <glm/gtc/type_ptr.hpp>

namespace sinew {
namespace {

// Where a joint and its parent are in one skin, their inverse bind matrices tell how it was turned when bound.
void noteBoundRotations(std::span<const Binding> skin, Skeleton& skeleton) {
    std::map<int, const mat4*> matrixOf;
    for (const Binding& binding : skin)
        matrixOf[binding.joint] = &binding.meshToJoint;
    for (const Binding& binding : skin) {
        Joint& joint = skeleton.joints[binding.joint];
        const auto parent = matrixOf.find(joint.parent);
        if (parent == matrixOf.end())
            continue;
        const glm::dmat3 bound = glm::dmat3(*parent->second) * glm::inverse(glm::dmat3(binding.meshToJoint));
        const Transform mirror{.scale = glm::sign(joint.rest.scale)};
        const Transform found = decompose(mat4(mat3(bound)) * mirror.matrix());
        if (found.scale.x > 0 && std::abs(glm::dot(found.rotation, joint.rest.rotation)) < 0.9999F)
            joint.bound = found.rotation;
    }
}

class Importer {
public:
    Importer(const Path& path, const GltfLimits& limits)
        : document(path, limits), file(document.file), tree(file), model{tree.skeleton},
          materials(importMaterials(document, limits.pixels, model)) {}

    Model run() {
        for (const tinygltf::Skin& skin : file.skins)
            skins.push_back(inContext(fmt::format("skin {}", skins.size()), [&] { return addSkin(skin); }));
        for (int joint = 0; joint < model.skeleton.size(); ++joint) {
            visible.push_back(isVisible(model.skeleton.joints[joint]));
            addMeshOf(joint);
        }
        for (const tinygltf::Animation& animation : file.animations)
            model.clips.push_back(inContext(fmt::format("animation {}", model.clips.size()),
                                            [&] { return importClip(document, animation, tree, meshUses); }));
        readVrm(document.source.json, tree, meshUses, model);
        model.sideFiles = document.source.uris.files();
        model.warnings.insert(model.warnings.end(), document.warnings.begin(), document.warnings.end());
        noteExtensions();
        return std::move(model);
    }

private:
    // Nothing if a joint of the skin is not in the scene.
    std::optional<BindingRange> addSkin(const tinygltf::Skin& skin) {
        if (skin.joints.empty() ||
            std::ranges::any_of(skin.joints, [&](int node) { return tree.jointOf(node) == noJoint; }))
            return std::nullopt;
        std::vector<float> matrices;
        if (skin.inverseBindMatrices >= 0) {
            const Accessor accessor(document, skin.inverseBindMatrices);
            if (accessor.width() != 16 || accessor.size() < skin.joints.size())
                throw InputError("it lacks an inverse bind matrix for some of its joints");
            matrices = accessor.all();
        }
        const BindingRange range{static_cast<unsigned>(model.bindings.size()),
                                 static_cast<unsigned>(skin.joints.size()), true};
        for (size_t slot = 0; slot < skin.joints.size(); ++slot) {
            const int joint = tree.jointOf(skin.joints[slot]);
            model.skeleton.joints[joint].skinned = true;
            model.bindings.push_back({joint, matrices.empty() ? mat4(1) : glm::make_mat4(&matrices[16 * slot])});
        }
        if (!matrices.empty())
            noteBoundRotations(std::span(model.bindings).subspan(range.first), model.skeleton);
        else if (!file.meshes.empty())
            addOnce(model.notes, "A skin has no inverse bind matrices, so they are taken as identity");
        return range;
    }

    // KHR_node_visibility hides a node's descendants too, whatever they say.
    [[nodiscard]] bool isVisible(const Joint& joint) const {
        if (joint.parent != noJoint && !visible[joint.parent])
            return false;
        return file.nodes[joint.node].extensions.empty() ||
               jsonAt(document.source.json["nodes"][joint.node], "/extensions/KHR_node_visibility/visible") != false;
    }

    void addPrimitives(const tinygltf::Node& node, const MeshUse& use) {
        const size_t first = model.meshes.size();
        importMesh(document, use, materials, model);
        const std::vector<mat4> instances =
            inContext("EXT_mesh_gpu_instancing", [&] { return readInstances(document, node); });
        if (instances.empty())
            return;
        if (use.bindings.skinned)
            return addOnce(model.warnings, "a skinned mesh is drawn once, without its instances");
        for (Mesh& mesh : std::span(model.meshes).subspan(first))
            mesh = instanced(mesh, instances);
    }

    void addMeshOf(int joint) {
        const int index = model.skeleton.joints[joint].node;
        const tinygltf::Node& node = file.nodes[index];
        if (node.mesh < 0)
            return;
        const tinygltf::Mesh& mesh = itemAt(file.meshes, node.mesh, "mesh");
        MeshUse use{node.mesh, {static_cast<unsigned>(model.bindings.size())}};
        const bool weighted = std::ranges::any_of(
            mesh.primitives, [](const tinygltf::Primitive& part) { return part.attributes.contains("WEIGHTS_0"); });
        if (node.skin < 0 || !weighted)
            model.bindings.push_back({joint});
        else if (const auto& skin = itemAt(skins, node.skin, "skin"))
            use.bindings = *skin;
        else
            throw InputError(fmt::format("node {} uses a skin whose joints are not all in the scene", index));

        use.firstMorph = static_cast<int>(model.morphWeights.size());
        use.morphs = mesh.primitives.empty() ? 0 : static_cast<int>(mesh.primitives[0].targets.size());
        for (int target = 0; target < use.morphs; ++target)
            addMorphWeight(index, target);
        if (visible[joint])
            addPrimitives(node, use);
        meshUses[index] = use;
    }

    // Exporters put the targets' names in the extras of the mesh, or of its first primitive.
    void addMorphWeight(int nodeIndex, int target) {
        const tinygltf::Node& node = file.nodes[nodeIndex];
        const std::vector<double>& weights = node.weights.empty() ? file.meshes[node.mesh].weights : node.weights;
        std::string name = fmt::format("#{}", model.morphWeights.size());
        for (const char* owner : {"/primitives/0", ""}) {
            const std::string path = fmt::format("/meshes/{}{}/extras/targetNames/{}", node.mesh, owner, target);
            if (const auto& given = jsonAt(document.source.json, path);
                given.is_string() && !given.get<std::string>().empty())
                name = given.get<std::string>();
        }
        model.morphWeights.push_back(target < std::ssize(weights) ? static_cast<float>(weights[target]) : 0);
        model.morphNames.push_back({std::move(name), nodeIndex});
    }

    void noteExtensions() {
        if (const auto& used = jsonAt(document.source.json, "/extensionsUsed"); used.is_array() && !used.empty())
            model.notes.push_back(fmt::format("Extensions: {:.400}",
                                              fmt::to_string(fmt::join(used.get<std::vector<std::string>>(), ", "))));
        if (const std::vector<std::string> unread = unreadExtensions(document.source.json); !unread.empty())
            model.warnings.push_back(fmt::format("it is shown without these extensions, which are not read: {:.400}",
                                                 fmt::to_string(fmt::join(unread, ", "))));
    }

    GltfDocument document;
    const tinygltf::Model& file;
    NodeTree tree;
    Model model;
    std::vector<ImportedMaterial> materials;
    std::vector<std::optional<BindingRange>> skins;
    std::map<int, MeshUse> meshUses;
    std::vector<bool> visible; // By joint.
};

} // namespace

Model importGltf(const Path& path, const GltfLimits& limits) {
    return inGltfFile(path, [&] { return Importer(path, limits).run(); });
}

} // namespace sinew
