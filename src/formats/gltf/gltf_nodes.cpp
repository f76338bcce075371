#include "formats/gltf/gltf_nodes.h"

#include <glm/gtc/type_ptr.hpp>

namespace sinew {
namespace {

Transform restOf(const tinygltf::Node& node) {
    const auto given = [](const std::vector<double>& numbers, size_t count) {
        if (!numbers.empty() && numbers.size() != count)
            throw InputError(fmt::format("its transform has {} numbers where {} belong", numbers.size(), count));
        return !numbers.empty();
    };
    Transform rest;
    if (given(node.matrix, 16))
        rest = decompose(glm::make_mat4(node.matrix.data()));
    if (given(node.translation, 3))
        rest.translation = glm::make_vec3(node.translation.data());
    if (const std::vector<double>& q = node.rotation; given(q, 4))
        rest.rotation = glm::normalize(glm::dquat(q[3], q[0], q[1], q[2]));
    if (given(node.scale, 3))
        rest.scale = glm::make_vec3(node.scale.data());
    if (!isFinite(rest.translation) || !isFinite(rest.scale) || !std::isfinite(rest.rotation.w))
        throw InputError("its transform is not finite");
    return rest;
}

std::vector<int> parentsOf(const tinygltf::Model& file) {
    std::vector<int> parents(file.nodes.size(), -1);
    for (int node = 0; node < std::ssize(file.nodes); ++node) {
        for (const int child : file.nodes[node].children) {
            if (itemAt(parents, child, "node") >= 0)
                throw InputError(fmt::format("node {} has two parents, or is its own ancestor", child));
            parents[child] = node;
        }
    }
    return parents;
}

// Some exporters leave a skin's joints out of the scene, so their trees are added to it.
std::vector<int> rootsOf(const tinygltf::Model& file) {
    const std::vector<int> parents = parentsOf(file);
    std::vector<int> roots;
    std::vector<bool> seen(file.nodes.size());
    const auto addRootOf = [&](int node) {
        for (itemAt(parents, node, "node"); !seen[node]; node = parents[node]) {
            seen[node] = true;
            if (parents[node] < 0) {
                roots.push_back(node);
                return;
            }
        }
    };
    if (file.scenes.empty()) {
        for (int node = 0; node < std::ssize(file.nodes); ++node)
            addRootOf(node);
    } else {
        std::ranges::for_each(itemAt(file.scenes, std::max(file.defaultScene, 0), "scene").nodes, addRootOf);
        if (file.scenes.size() == 1)
            for (const tinygltf::Skin& skin : file.skins)
                std::ranges::for_each(skin.joints, addRootOf);
    }
    return roots;
}

// With one parent each, the nodes that no root leads to are those on or under a loop.
void refuseLoops(const tinygltf::Model& file) {
    const std::vector<int> parents = parentsOf(file);
    std::vector<int> firstVisitor(parents.size(), -1);
    for (int start = 0; start < std::ssize(parents); ++start) {
        int node = start;
        for (; node >= 0 && firstVisitor[node] < 0; node = parents[node])
            firstVisitor[node] = start;
        if (node >= 0 && firstVisitor[node] == start)
            throw InputError(fmt::format("node {} is its own ancestor", node));
    }
}

} // namespace

// glm::decompose gives up on small scales, such as a rig in millimetres.
Transform decompose(const mat4& matrix) {
    const mat3 axes(matrix);
    vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(glm::dmat3(axes)) < 0)
        scale.x = -scale.x;
    return {matrix[3], lookRotation(directionOr(axes[2], forwardAxis), directionOr(axes[1], upAxis)), scale};
}

NodeTree::NodeTree(const tinygltf::Model& file) : jointOfNode(file.nodes.size(), noJoint) {
    refuseLoops(file);
    for (const int root : rootsOf(file)) {
        std::vector<std::pair<int, int>> pending{{root, noJoint}}; // A node, and its parent's joint.
        while (!pending.empty()) {
            const int index = pending.back().first;
            const int parent = pending.back().second;
            pending.pop_back();
            const tinygltf::Node& node = file.nodes[index];
            jointOfNode[index] = skeleton.size();
            const Transform rest = inContext(fmt::format("node {}", index), [&] { return restOf(node); });
            skeleton.joints.push_back({node.name, parent, rest, index, false});
            for (size_t child = node.children.size(); child-- > 0;)
                pending.emplace_back(node.children[child], jointOfNode[index]);
        }
    }
    if (skeleton.joints.empty())
        throw InputError("its scene has no nodes");
    subtreeEnds.resize(skeleton.joints.size());
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        subtreeEnds[joint] = std::max(subtreeEnds[joint], joint + 1);
        if (const int parent = skeleton.joints[joint].parent; parent != noJoint)
            subtreeEnds[parent] = std::max(subtreeEnds[parent], subtreeEnds[joint]);
    }
}

} // namespace sinew
