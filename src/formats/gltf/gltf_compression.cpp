#include "formats/gltf/gltf_compression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace sinew {
namespace {

struct MeshoptLayout {
    std::string mode;
    std::string filter;
    size_t count;
    size_t stride;

    // The library asserts on anything else.
    [[nodiscard]] bool isAllowed() const {
        if (mode == "TRIANGLES" || mode == "INDICES")
            return filter == "NONE" && (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
        if (mode != "ATTRIBUTES" || stride == 0 || stride > 256 || stride % 4 != 0)
            return false;
        return filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
               (filter == "QUATERNION" && stride == 8);
    }
};

int componentTypeOf(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        throw InputError("an attribute has a type that glTF lacks");
    }
}

int addAccessor(GltfDocument& document, tinygltf::Accessor accessor, std::string bytes) {
    accessor.bufferView = static_cast<int>(document.views.size());
    accessor.byteOffset = 0;
    document.views.push_back(document.source.storage.emplace_back(std::move(bytes)));
    document.file.bufferViews.resize(document.views.size());
    document.file.accessors.push_back(std::move(accessor));
    return static_cast<int>(document.file.accessors.size()) - 1;
}

int addAttribute(GltfDocument& document, const draco::Mesh& mesh, const tinygltf::Value& id, int declared) {
    const draco::PointAttribute* attribute = id.IsInt() ? mesh.GetAttributeByUniqueId(id.GetNumberAsInt()) : nullptr;
    if (attribute == nullptr)
        throw InputError("an attribute is missing");
    tinygltf::Accessor accessor = itemAt(document.file.accessors, declared, "accessor");
    if (tinygltf::GetNumComponentsInType(accessor.type) != attribute->num_components())
        throw InputError(fmt::format("an attribute does not match accessor {}", declared));
    accessor.componentType = componentTypeOf(attribute->data_type());
    accessor.count = mesh.num_points();
    const auto stride = static_cast<size_t>(attribute->byte_stride());
    std::string bytes(accessor.count * stride, '\0');
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point)
        attribute->GetMappedValue(draco::PointIndex(point), &bytes[point * stride]);
    return addAccessor(document, std::move(accessor), std::move(bytes));
}

int addIndices(GltfDocument& document, const draco::Mesh& mesh) {
    std::string bytes;
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face)
        bytes.append(reinterpret_cast<const char*>(mesh.face(draco::FaceIndex(face)).data()),
                     sizeof(draco::Mesh::Face));
    tinygltf::Accessor accessor;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.count = size_t{3} * mesh.num_faces();
    return addAccessor(document, std::move(accessor), std::move(bytes));
}

void decodePrimitive(GltfDocument& document, const tinygltf::Value& extension, tinygltf::Primitive& primitive) {
    if (!extension.Has("bufferView") || !extension.Get("bufferView").IsInt() || !extension.Has("attributes") ||
        !primitive.attributes.contains("POSITION"))
        throw InputError("it lacks its buffer view or its attributes");
    const std::string_view packed = itemAt(document.views, extension.Get("bufferView").GetNumberAsInt(), "buffer view");
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        throw InputError("it is damaged: " + decoded.status().error_msg_string());
    const draco::Mesh& mesh = *decoded.value();

    // The limits were checked against the declared counts, which an encoder may exceed a little by splitting vertices.
    const auto declared = [&](int accessor) { return itemAt(document.file.accessors, accessor, "accessor").count; };
    const size_t vertices = declared(primitive.attributes["POSITION"]);
    const size_t corners = primitive.indices < 0 ? vertices : declared(primitive.indices);
    if (mesh.num_points() > 2 * vertices || mesh.num_faces() > corners)
        throw InputError("it holds more than its accessors declare");

    const tinygltf::Value& ids = extension.Get("attributes");
    for (auto& [name, accessor] : primitive.attributes)
        if (ids.Has(name))
            accessor = addAttribute(document, mesh, ids.Get(name), accessor);
    primitive.indices = addIndices(document, mesh);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
}

} // namespace

std::string decodeMeshopt(const nlohmann::json& extension, std::string_view packed) {
    const MeshoptLayout layout{extension.value("mode", ""), extension.value("filter", "NONE"),
                               wholeAt(extension, "count", size_t{0}), wholeAt(extension, "byteStride", size_t{0})};
    if (!layout.isAllowed())
        throw InputError("its meshopt mode, filter, count and stride do not go together");
    std::string bytes(layout.count * layout.stride, '\0');
    auto* decode = meshopt_decodeVertexBuffer;
    if (layout.mode == "TRIANGLES")
        decode = meshopt_decodeIndexBuffer;
    else if (layout.mode == "INDICES")
        decode = meshopt_decodeIndexSequence;
    if (decode(bytes.data(), layout.count, layout.stride, reinterpret_cast<const unsigned char*>(packed.data()),
               packed.size()) != 0)
        throw InputError("its meshopt data is damaged");
    if (layout.filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(bytes.data(), layout.count, layout.stride);
    else if (layout.filter == "QUATERNION")
        meshopt_decodeFilterQuat(bytes.data(), layout.count, layout.stride);
    else if (layout.filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(bytes.data(), layout.count, layout.stride);
    return bytes;
}

std::string_view undecodableMeshopt(const nlohmann::json& extension, std::string_view packed) {
    constexpr bool readsVersion1 = MESHOPTIMIZER_VERSION >= 230;
    if (!readsVersion1 && extension.value("mode", "") == "ATTRIBUTES" && packed.starts_with('\xA1'))
        return "the version 1 vertex stream";
    return extension.value("filter", "") == "COLOR" ? "the COLOR filter" : "";
}

void decodeDraco(GltfDocument& document) {
    for (size_t mesh = 0; mesh < document.file.meshes.size(); ++mesh)
        for (tinygltf::Primitive& primitive : document.file.meshes[mesh].primitives)
            if (const auto found = primitive.extensions.find("KHR_draco_mesh_compression");
                found != primitive.extensions.end())
                inContext(fmt::format("mesh {}: Draco data", mesh),
                          [&] { decodePrimitive(document, found->second, primitive); });
}

} // namespace sinew
