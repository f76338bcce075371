#pragma once

#include <filesystem>

namespace sinew {

// Light is the cheap setting for software renderers: mostly per-vertex lighting, coarse shadows and no multisampling.
enum class Quality { Light, Full };

// Light if the current context draws on the CPU.
Quality suitableQuality();

inline int samplesFor(Quality quality) {
    return quality == Quality::Full ? 4 : 0;
}

// Where the shaders are, and how to compile them.
struct ShaderSet {
    std::filesystem::path folder;
    Quality quality = Quality::Full;
};

} // namespace sinew
