#pragma once

#include <filesystem>

namespace sinew {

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
