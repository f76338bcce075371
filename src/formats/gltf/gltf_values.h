#pragma once

#include "formats/gltf/gltf_source.h"
#include "motion/core/math.h"

// Lenient readers for extensions, whose files in the wild leave values out or give them the wrong type.
namespace sinew {

constexpr float maxLenientNumber = 500;

inline float numberOr(const nlohmann::json& value, float fallback, float minimum = -maxLenientNumber,
                      float maximum = maxLenientNumber) {
    return value.is_number() ? static_cast<float>(std::clamp<double>(value.get<double>(), minimum, maximum)) : fallback;
}

// From the first three numbers of a list.
inline vec3 tripleOr(const nlohmann::json& list, vec3 fallback) {
    for (int axis = 0; axis < 3 && list.is_array() && list.size() >= 3; ++axis)
        fallback[axis] = numberOr(list[axis], fallback[axis]);
    return fallback;
}

} // namespace sinew
