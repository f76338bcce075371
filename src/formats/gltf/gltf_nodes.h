#pragma once

#include "formats/gltf/gltf_document.h"
#include "motion/core/skeleton.h"

namespace sinew {

// The nodes of a file's scene, or without a scene all its nodes, as a skeleton.
struct NodeTree {
    explicit NodeTree(const tinygltf::Model& file);

    // `noJoint` for a node that is outside the scene.
    [[nodiscard]] int jointOf(int node) const { return itemAt(jointOfNode, node, "node"); }

    Skeleton skeleton;
    std::vector<int> jointOfNode;
};

// Splits a matrix into translation, rotation and scale. A mirror becomes a negative scale along x.
Transform decompose(const mat4& matrix);

} // namespace sinew
