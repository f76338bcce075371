#include "formats/export/glb_writer.h"

#include "formats/gltf/gltf_extensions.h"

namespace sinew {
namespace {

constexpr int floatComponentType = 5126; // GL_FLOAT.
constexpr size_t glbHeaderBytes = 28;    // The file's header and those of its two chunks.

// GLB chunks and buffer views are aligned to 4 bytes.
size_t padded(size_t size) {
    return (size + 3) / 4 * 4;
}

std::string word(size_t value) {
    const auto number = static_cast<std::uint32_t>(value);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string mediaTypeOf(std::string_view image) {
    for (const auto& [magic, type] :
         {std::pair{"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"RIFF", "webp"}, {"\xABKTX", "ktx2"}})
        if (image.starts_with(magic))
            return std::string("image/") + type;
    throw InputError("it is in no format that glTF has");
}

} // namespace

GlbWriter::GlbWriter(GltfSource& source, Warnings& warnings) : json(source.json) {
    mergeBuffers(source);
    embedImages(source.uris, warnings);
}

size_t GlbWriter::append(std::string_view bytes) {
    const size_t offset = binary.size();
    binary.append(bytes).resize(padded(binary.size()));
    return offset;
}

int GlbWriter::addView(std::string_view bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", append(bytes)}, {"byteLength", bytes.size()}});
    return static_cast<int>(json["bufferViews"].size()) - 1;
}

// Merges all data into buffer 0. Meshopt's fallback buffers have no data of their own, so they stay separate after it.
void GlbWriter::mergeBuffers(const GltfSource& source) {
    nlohmann::json buffers = nlohmann::json::array({nlohmann::json::object()});
    std::vector<std::pair<size_t, size_t>> places; // The new buffer and offset of each.
    for (size_t index = 0; index < source.buffers.size(); ++index) {
        nlohmann::json buffer = source.json["buffers"][index];
        buffer.erase("uri");
        const bool isFallback = source.buffers[index].empty();
        places.emplace_back(isFallback ? buffers.size() : 0, isFallback ? 0 : append(source.buffers[index]));
        if (isFallback)
            buffers.push_back(buffer);
        else if (index == 0)
            buffers[0] = buffer;
    }
    json["buffers"] = buffers;
    const auto move = [&](nlohmann::json& view) {
        const auto [buffer, offset] = itemAt(places, wholeAt(view, "buffer", -1), "buffer");
        view["buffer"] = buffer;
        if (offset != 0)
            view["byteOffset"] = wholeAt(view, "byteOffset", size_t{0}) + offset;
    };
    for (nlohmann::json& view : json["bufferViews"]) {
        move(view);
        for (const char* name : meshoptExtensions)
            if (jsonAt(view, "/extensions").contains(name))
                move(view["extensions"][name]);
    }
}

void GlbWriter::embedImages(UriReader& uris, Warnings& warnings) {
    for (size_t index = 0; index < jsonAt(json, "/images").size(); ++index) {
        nlohmann::json& image = json["images"][index];
        const std::string uri = image.value("uri", "");
        if (uri.empty())
            continue;
        try {
            const std::string bytes = uris.read(uri);
            image["mimeType"] = mediaTypeOf(bytes);
            image["bufferView"] = addView(bytes);
            image.erase("uri");
        } catch (const InputError& error) {
            warnings.push_back(
                fmt::format("image {}, {}: {}; it is not in the bake", index, uriLabel(uri), error.what()));
        }
    }
}

int GlbWriter::addFloats(std::span<const float> numbers, size_t width) {
    nlohmann::json accessor{
        {"bufferView", addView({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()})},
        {"componentType", floatComponentType},
        {"count", numbers.size() / width},
        {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}};
    if (width == 1) { // An animation's times must state their range.
        accessor["min"] = nlohmann::json::array({std::ranges::min(numbers)});
        accessor["max"] = nlohmann::json::array({std::ranges::max(numbers)});
    }
    json["accessors"].push_back(accessor);
    return static_cast<int>(json["accessors"].size()) - 1;
}

void GlbWriter::write(OutputFile& file) {
    json["buffers"][0]["byteLength"] = binary.size();
    std::string text = json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    text.resize(padded(text.size()), ' ');
    file.write("glTF" + word(2) + word(glbHeaderBytes + text.size() + binary.size()) + word(text.size()) + "JSON");
    file.write(text);
    file.write(word(binary.size()) + std::string("BIN\0", 4));
    file.write(binary);
}

} // namespace sinew
