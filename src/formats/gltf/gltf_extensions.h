#pragma once

#include "formats/gltf/gltf_source.h"

namespace sinew {

// Two names for one layout. The later, KHR's, adds a second version of the stream and a colour filter.
constexpr std::array meshoptExtensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};

// A buffer's or a buffer view's meshopt extension under either name, or null.
const nlohmann::json& meshoptOf(const nlohmann::json& owner);

// Whether a file may list it as required.
bool isAcceptedExtension(std::string_view name);

// Those that the file uses and that would change how it looks or moves, but are not read.
std::vector<std::string> unreadExtensions(const nlohmann::json& json);

} // namespace sinew
