#include "formats/gltf/gltf_accessor.h"

#include <cstring>

namespace sinew {
namespace {

using Layout = Accessor::Layout;

// Points the layout into a buffer view.
Layout placed(Layout layout, const GltfDocument& document, int view, size_t offset) {
    const std::string_view bytes = itemAt(document.views, view, "buffer view");
    const int componentSize = tinygltf::GetComponentSizeInBytes(layout.componentType);
    if (componentSize <= 0)
        throw InputError(fmt::format("component type {} is not one of glTF's", layout.componentType));
    const size_t elementSize = layout.width * componentSize;
    const size_t stride = itemAt(document.file.bufferViews, view, "buffer view").byteStride;
    layout.stride = stride != 0 ? stride : elementSize;
    if (offset > bytes.size() || elementSize > bytes.size() - offset ||
        layout.count - 1 > (bytes.size() - offset - elementSize) / layout.stride)
        throw InputError("it runs past the end of its buffer view");
    layout.bytes = bytes.data() + offset;
    return layout;
}

template <class Component>
void convertFrom(const Layout& layout, size_t first, std::span<float> numbers) {
    // Tightly packed elements are one long row.
    const size_t row = layout.stride == layout.width * sizeof(Component) ? numbers.size() : layout.width;
    for (size_t at = 0, element = first; at < numbers.size(); at += row, ++element) {
        const char* bytes = layout.bytes + element * layout.stride;
        for (size_t column = 0; column < row; ++column) {
            Component component{};
            std::memcpy(&component, bytes + column * sizeof component, sizeof component);
            numbers[at + column] = static_cast<float>(component);
        }
    }
    if constexpr (std::is_integral_v<Component>) {
        if (layout.normalised)
            for (float& number : numbers)
                number = std::max(-1.0F, number / static_cast<float>(std::numeric_limits<Component>::max()));
    } else if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        throw InputError("it holds a number that is not finite");
    }
}

void convert(const Layout& layout, size_t first, std::span<float> numbers) {
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return convertFrom<std::int8_t>(layout, first, numbers);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return convertFrom<std::uint8_t>(layout, first, numbers);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return convertFrom<std::int16_t>(layout, first, numbers);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return convertFrom<std::uint16_t>(layout, first, numbers);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return convertFrom<std::uint32_t>(layout, first, numbers);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return convertFrom<float>(layout, first, numbers);
    default:
        throw InputError(fmt::format("component type {} is not one of glTF's", layout.componentType));
    }
}

std::vector<float> convertAll(const Layout& layout) {
    std::vector<float> numbers(layout.count * layout.width);
    convert(layout, 0, numbers);
    return numbers;
}

} // namespace

Accessor::Accessor(const GltfDocument& document, int accessorIndex) : index(accessorIndex) {
    const tinygltf::Accessor& accessor = itemAt(document.file.accessors, index, "accessor");
    inContext(fmt::format("accessor {}", index), [&] {
        if (accessor.count == 0)
            throw InputError("it has no elements");
        dense = {.count = accessor.count,
                 .width = static_cast<size_t>(tinygltf::GetNumComponentsInType(accessor.type)),
                 .componentType = accessor.componentType,
                 .normalised = accessor.normalized};
        if (accessor.bufferView >= 0)
            dense = placed(dense, document, accessor.bufferView, accessor.byteOffset);
        if (accessor.sparse.isSparse)
            readSparse(document, accessor);
    });
}

void Accessor::readSparse(const GltfDocument& document, const tinygltf::Accessor& accessor) {
    const auto& sparse = accessor.sparse;
    Layout values = dense;
    values.count = static_cast<size_t>(sparse.count);
    if (values.count == 0 || values.count > dense.count)
        throw InputError("its count of sparse values is out of range");
    const Layout places{.count = values.count, .componentType = sparse.indices.componentType};
    sparseIndices = convertAll(placed(places, document, sparse.indices.bufferView, sparse.indices.byteOffset));
    sparseValues = convertAll(placed(values, document, sparse.values.bufferView, sparse.values.byteOffset));
    if (!std::ranges::is_sorted(sparseIndices) || sparseIndices.front() < 0 ||
        sparseIndices.back() >= static_cast<float>(dense.count))
        throw InputError("a sparse index is out of order or out of range");
}

void Accessor::read(size_t first, std::span<float> numbers) const {
    if (dense.bytes == nullptr)
        std::ranges::fill(numbers, 0.0F);
    else
        inContext(fmt::format("accessor {}", index), [&] { convert(dense, first, numbers); });
    const auto start = std::ranges::lower_bound(sparseIndices, static_cast<float>(first));
    for (auto at = static_cast<size_t>(start - sparseIndices.begin()); at < sparseIndices.size(); ++at) {
        const size_t place = (static_cast<size_t>(sparseIndices[at]) - first) * dense.width;
        if (place >= numbers.size())
            break;
        std::copy_n(&sparseValues[at * dense.width], dense.width, &numbers[place]);
    }
}

std::vector<float> Accessor::all() const {
    std::vector<float> numbers(dense.count * dense.width);
    read(0, numbers);
    return numbers;
}

} // namespace sinew
