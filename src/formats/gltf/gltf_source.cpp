#include "formats/gltf/gltf_source.h"

#include "formats/gltf/gltf_conversion.h"
#include "formats/gltf/gltf_extensions.h"
#include "text/text.h"

#include <cstring>

namespace sinew {
namespace {

void refuseOtherFormats(const Path& path, std::string_view bytes) {
    refuseLfsPointer(bytes);
    const std::string extension = lowerCase(path.extension().string());
    if (bytes.starts_with("BLENDER") || extension == ".blend")
        throw InputError("this is a Blender file; open it in Blender, then use File > Export > glTF 2.0");
    if (bytes.starts_with("PK\3\4"))
        throw InputError("this is a ZIP archive; unpack it, and open the model inside");
}

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

GlbChunks splitGlb(std::string_view glb) {
    const auto part = [&](size_t start, size_t size) {
        if (start + size > glb.size())
            throw InputError("the GLB file is cut short");
        return glb.substr(start, size);
    };
    const auto wordAt = [&](size_t start) {
        std::uint32_t word = 0;
        std::memcpy(&word, part(start, sizeof word).data(), sizeof word);
        return word;
    };
    if (wordAt(4) != 2)
        throw InputError(fmt::format("this is GLB version {}, and Sinew reads 2", wordAt(4)));
    glb = part(0, wordAt(8));
    if (part(16, 4) != "JSON")
        throw InputError("the GLB file does not start with its JSON");
    GlbChunks chunks{part(20, wordAt(12))};
    const size_t next = 20 + chunks.json.size();
    if (next + 8 <= glb.size() && part(next + 4, 3) == "BIN")
        chunks.binary = part(next + 8, wordAt(next));
    return chunks;
}

GlbChunks chunksOf(const Path& path, std::string& bytes) {
    refuseOtherFormats(path, bytes);
    if (convertToGltf(path, bytes)) {
        const std::string_view both = bytes;
        const size_t end = both.find('\n');
        return {both.substr(0, end), both.substr(end + 1)};
    }
    return bytes.starts_with("glTF") ? splitGlb(bytes) : GlbChunks{bytes};
}

void checkAsset(const nlohmann::json& json) {
    if (!json.contains("asset"))
        throw InputError("this is not a glTF model: it has no \"asset\". A scene file's name must end in .json");
    if (const auto version = json["asset"].value("version", "2"); !version.starts_with('2'))
        throw InputError(fmt::format("this is glTF {:.20}, and Sinew reads 2.0", version));
    for (const auto& extension : jsonAt(json, "/extensionsRequired")) {
        const auto name = extension.get<std::string>();
        if (!isAcceptedExtension(name))
            throw InputError(fmt::format("it requires the extension {:.80}, which Sinew does not read", name));
    }
}

} // namespace

GltfSource::GltfSource(const Path& path, const GltfLimits& limits) : uris(path, limits) {
    const GlbChunks chunks = chunksOf(path, storage.emplace_back(readFile(path, limits.bytes)));
    screenJson(chunks.json, {.mostValues = limits.jsonValues});
    json = nlohmann::json::parse(chunks.json);
    checkAsset(json);

    for (const auto& buffer : jsonAt(json, "/buffers")) {
        if (jsonAt(meshoptOf(buffer), "/fallback") == true) {
            buffers.emplace_back();
            continue;
        }
        const std::string uri = buffer.value("uri", "");
        inContext(fmt::format("buffer {}{}", buffers.size(), uri.empty() ? "" : ", " + uriLabel(uri)), [&] {
            std::string_view data = buffers.empty() ? chunks.binary : "";
            if (!uri.empty())
                data = storage.emplace_back(uris.read(uri));
            const auto length = wholeAt(buffer, "byteLength", size_t{0});
            if (data.size() < length && (!uri.empty() || buffers.empty()))
                throw InputError(fmt::format("it is cut short: it has {} bytes of {}", data.size(), length));
            buffers.push_back(data.substr(0, length));
        });
    }
}

std::string_view GltfSource::bytesOf(const nlohmann::json& view) const {
    const std::string_view buffer = itemAt(buffers, wholeAt(view, "buffer", -1), "buffer");
    const auto offset = wholeAt(view, "byteOffset", size_t{0});
    const auto length = wholeAt(view, "byteLength", size_t{0});
    if (offset > buffer.size() || length > buffer.size() - offset)
        throw InputError("it lies outside its buffer");
    return buffer.substr(offset, length);
}

const nlohmann::json& jsonAt(const nlohmann::json& json, const std::string& path) {
    static const nlohmann::json null;
    const nlohmann::json::json_pointer pointer(path);
    return json.contains(pointer) ? json.at(pointer) : null;
}

} // namespace sinew
