#include "io/gltf_accessor.h"

#include <cstring>

namespace sinew {
namespace {

constexpr size_t mostElements = 30'000'000;

struct Layout {
    int view;
    size_t offset;
    size_t count;
    size_t width;
    int componentType;
    bool normalised;
};

template <class Component>
std::vector<double> readAs(const tinygltf::Model& file, const Layout& layout) {
    const tinygltf::BufferView& view = itemAt(file.bufferViews, layout.view, "buffer view");
    const size_t elementSize = layout.width * sizeof(Component);
    const size_t stride = view.byteStride != 0 ? view.byteStride : elementSize;
    if (layout.offset > view.byteLength || (layout.count - 1) * stride + elementSize > view.byteLength - layout.offset)
        throw InputError("it runs past the end of its buffer view");
    const unsigned char* bytes =
        itemAt(file.buffers, view.buffer, "buffer").data.data() + view.byteOffset + layout.offset;

    std::vector<double> numbers(layout.count * layout.width);
    for (size_t index = 0; index < numbers.size(); ++index) {
        Component component{};
        std::memcpy(&component, bytes + index / layout.width * stride + index % layout.width * sizeof component,
                    sizeof component);
        numbers[index] = static_cast<double>(component);
        if (std::is_integral_v<Component> && layout.normalised)
            numbers[index] = std::max(-1.0, numbers[index] / std::numeric_limits<Component>::max());
        if (!std::isfinite(numbers[index]))
            throw InputError("it holds a number that is not finite");
    }
    return numbers;
}

std::vector<double> read(const tinygltf::Model& file, const Layout& layout) {
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return readAs<std::int8_t>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return readAs<std::uint8_t>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return readAs<std::int16_t>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return readAs<std::uint16_t>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return readAs<std::uint32_t>(file, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return readAs<float>(file, layout);
    default:
        throw InputError(fmt::format("component type {} is not one of glTF's", layout.componentType));
    }
}

void applySparse(const tinygltf::Model& file, const tinygltf::Accessor& accessor, AccessorData& data) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<size_t>(sparse.count);
    if (count == 0 || count > accessor.count)
        throw InputError("its count of sparse values is out of range");
    const auto places = read(file, {sparse.indices.bufferView, static_cast<size_t>(sparse.indices.byteOffset), count, 1,
                                    sparse.indices.componentType, false});
    const auto values = read(file, {sparse.values.bufferView, static_cast<size_t>(sparse.values.byteOffset), count,
                                    data.width, accessor.componentType, accessor.normalized});
    for (size_t index = 0; index < count; ++index) {
        if (places[index] < 0 || places[index] >= static_cast<double>(accessor.count))
            throw InputError("a sparse index is out of range");
        std::copy_n(&values[index * data.width], data.width,
                    &data.numbers[static_cast<size_t>(places[index]) * data.width]);
    }
}

} // namespace

AccessorData readAccessor(const tinygltf::Model& file, int index) {
    const tinygltf::Accessor& accessor = itemAt(file.accessors, index, "accessor");
    return inContext(fmt::format("accessor {}", index), [&] {
        if (accessor.count == 0 || accessor.count > mostElements)
            throw InputError(
                fmt::format("it has {} elements, and the limits are 1 to {}", accessor.count, mostElements));
        AccessorData data{static_cast<size_t>(tinygltf::GetNumComponentsInType(accessor.type))};
        if (accessor.bufferView < 0)
            data.numbers.resize(accessor.count * data.width);
        else
            data.numbers = read(file, {accessor.bufferView, accessor.byteOffset, accessor.count, data.width,
                                       accessor.componentType, accessor.normalized});
        if (accessor.sparse.isSparse)
            applySparse(file, accessor, data);
        return data;
    });
}

} // namespace sinew
