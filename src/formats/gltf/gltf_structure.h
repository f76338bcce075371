#pragma once

#include "formats/gltf/gltf_source.h"

#include <tiny_gltf.h>

namespace sinew {

// All of a file but its buffers and images. tinygltf refuses some things that are legal, so these are first put another
// way in `json`. A channel that points at a node's property gets that node and path; one that points at a single morph
// weight gets the path "weights/INDEX". Throws InputError.
tinygltf::Model parseStructure(nlohmann::json& json, std::vector<std::string>& warnings);

} // namespace sinew
