#pragma once

#include "formats/gltf/gltf_document.h"
#include "motion/core/skeleton.h"

namespace sinew {

// The nodes of a file's scene, or without a scene all its nodes, as a skeleton.
struct NodeTree {
    explicit NodeTree(const tinygltf::Model& file);

    // `noJoint` for a node that is outside the scene.
    [[nodiscard]] int jointOf(int node) const { return itemAt(jointOfNode, node, "node"); }

    // Also `noJoint` for what is no node's index, since avatars in the wild name nodes that they do not have.
    [[nodiscard]] int jointIfAny(const nlohmann::json& node) const {
        return node.is_number_unsigned() && node < jointOfNode.size() ? jointOfNode[node.get<size_t>()] : noJoint;
    }

    [[nodiscard]] bool carries(int ancestor, int joint) const {
        return joint > ancestor && joint < subtreeEnds[ancestor];
    }

    Skeleton skeleton;
    std::vector<int> jointOfNode;
    std::vector<int> subtreeEnds; // By joint: one past its last descendant.
};

// Splits a matrix into translation, rotation and scale. A mirror becomes a negative scale along x.
Transform decompose(const mat4& matrix);

} // namespace sinew
