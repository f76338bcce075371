#pragma once

#include "io/gltf_document.h"

namespace sinew {

// An accessor's numbers, with sparse values put in and normalised integers scaled. Doubles hold any 32-bit index.
struct AccessorData {
    size_t width = 1;
    std::vector<double> numbers;

    [[nodiscard]] size_t size() const { return numbers.size() / width; }

    // Components that the accessor lacks come from `fill`.
    [[nodiscard]] vec4 at(size_t element, vec4 fill = vec4(0)) const {
        for (size_t component = 0; component < std::min<size_t>(width, 4); ++component)
            fill[static_cast<int>(component)] = static_cast<float>(numbers[element * width + component]);
        return fill;
    }
};

// Throws InputError if it runs outside its data, or holds a number that is not finite.
AccessorData readAccessor(const tinygltf::Model& file, int index);

} // namespace sinew
