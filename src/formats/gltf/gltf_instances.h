#pragma once

#include "formats/gltf/gltf_document.h"
#include "model/model.h"

// EXT_mesh_gpu_instancing. Instances never move against their node, so they are merged into one mesh.
namespace sinew {

// As the file declares it, and 1 for a node without the extension.
size_t instanceCount(const tinygltf::Model& file, const tinygltf::Node& node);

// From each instance to its node's space; empty for a node without the extension. Throws InputError.
std::vector<mat4> readInstances(const GltfDocument& document, const tinygltf::Node& node);

// One copy of a rigid mesh for each instance.
Mesh instanced(const Mesh& mesh, std::span<const mat4> instances);

} // namespace sinew
