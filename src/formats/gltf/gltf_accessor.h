#pragma once

#include "formats/gltf/gltf_document.h"

#include <span>

namespace sinew {

// An accessor's numbers as floats, with sparse values put in and normalised integers scaled. It throws InputError if
// it runs outside its data or holds a number that is not finite.
class Accessor {
public:
    Accessor(const GltfDocument& document, int accessorIndex);

    [[nodiscard]] size_t size() const { return dense.count; }
    [[nodiscard]] size_t width() const { return dense.width; }

    // Reads whole elements, starting at `first`, until `numbers` is full. Its size must be a multiple of the width.
    void read(size_t first, std::span<float> numbers) const;
    [[nodiscard]] std::vector<float> all() const;

    struct Layout {
        const char* bytes = nullptr; // Null for all zeros.
        size_t count = 0;            // Of elements.
        size_t width = 1;            // Components in an element.
        size_t stride = 0;           // Bytes from one element to the next.
        int componentType = 0;       // glTF's code.
        bool normalised = false;
    };

private:
    void readSparse(const GltfDocument& document, const tinygltf::Accessor& accessor);

    int index;
    Layout dense;
    std::vector<float> sparseIndices; // The elements that are overridden, ascending.
    std::vector<float> sparseValues;
};

} // namespace sinew
