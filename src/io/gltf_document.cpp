#include "io/gltf_document.h"

#include "io/folders.h"
#include "io/json.h"
#include "sim/number_text.h"
#include "sim/suggest.h"

#include <cstring>

namespace sinew {
namespace {

constexpr size_t largestFile = 1024 * megabyte;
constexpr size_t glbJsonStart = 20;

// What a file may require. The texture ones only change how it is coloured.
constexpr std::array<std::string_view, 5> acceptedExtensions{"KHR_mesh_quantization", "KHR_materials_unlit",
                                                             "KHR_texture_transform", "KHR_lights_punctual",
                                                             "KHR_materials_pbrSpecularGlossiness"};

void refuseOtherFormats(const Path& path, std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw InputError("this is a Git LFS pointer, not the model; fetch it with `git lfs pull`");
    if (bytes.starts_with("Kaydara FBX") || lowerCase(path.extension().string()) == ".fbx")
        throw InputError("this is an FBX file; import it in Blender, then use File > Export > glTF 2.0");
}

std::string_view jsonChunk(std::string_view glb) {
    std::uint32_t length = 0;
    if (glb.size() >= glbJsonStart)
        std::memcpy(&length, glb.data() + 12, sizeof length);
    if (glb.size() < glbJsonStart + length)
        throw InputError("the GLB file is cut short");
    return glb.substr(glbJsonStart, length);
}

// Refuses what would crash tinygltf, and what it would silently get wrong.
void checkJson(std::string_view text) {
    const auto json = nlohmann::json::parse(text, [](int depth, auto, auto&) {
        if (depth > deepestJson)
            throw InputError(fmt::format("the JSON is nested more than {} deep", deepestJson));
        return true;
    });
    if (!json.contains("asset"))
        throw InputError("this is not a glTF model: it has no \"asset\". A scene file's name must end in .json");
    if (const auto version = json["asset"].value("version", "2"); !version.starts_with('2'))
        throw InputError(fmt::format("this is glTF {}, and Sinew reads 2.0", version));
    const auto none = nlohmann::json::array();
    for (const auto& extension : json.value("extensionsRequired", none))
        if (std::ranges::find(acceptedExtensions, extension.get<std::string>()) == acceptedExtensions.end())
            throw InputError(fmt::format("it requires the extension {}, which Sinew does not read", extension.dump()));
    const auto buffers = json.value("buffers", none);
    size_t index = 0;
    for (const auto& view : json.value("bufferViews", none)) {
        const auto buffer = view.value("buffer", buffers.size());
        const auto size = buffer < buffers.size() ? buffers[buffer].value("byteLength", size_t{0}) : 0;
        const auto offset = view.value("byteOffset", size_t{0});
        if (offset >= size || view.value("byteLength", size_t{0}) > size - offset)
            throw InputError(fmt::format("buffer view {} lies outside its buffer", index));
        ++index;
    }
}

// tinygltf also looks in the working folder, by a relative path.
bool isLocalFile(const std::string& path, void*) {
    std::error_code ignored;
    return Path(path).is_absolute() && std::filesystem::is_regular_file(path, ignored);
}

bool keepEncoded(tinygltf::Image*, int index, std::string*, std::string*, int, int, const unsigned char* bytes,
                 int size, void* document) {
    static_cast<GltfDocument*>(document)->encodedImages[index].assign(bytes, bytes + size);
    return true;
}

} // namespace

GltfDocument parseGltf(const Path& path) {
    const std::string bytes = readFile(path, largestFile);
    refuseOtherFormats(path, bytes);
    const bool binary = bytes.starts_with("glTF");

    GltfDocument document;
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepEncoded, &document);
    parser.SetFsCallbacks({isLocalFile, tinygltf::ExpandFilePath, tinygltf::ReadWholeFile, nullptr, nullptr});
    std::string problem;
    std::string ignoredWarnings; // They are all about images, which report for themselves.
    try {
        checkJson(binary ? jsonChunk(bytes) : bytes);
        const auto size = static_cast<unsigned>(bytes.size());
        const std::string folder = folderOf(path).string();
        if (binary ? parser.LoadBinaryFromMemory(&document.file, &problem, &ignoredWarnings,
                                                 reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
                   : parser.LoadASCIIFromString(&document.file, &problem, &ignoredWarnings, bytes.data(), size, folder))
            return document;
    } catch (const nlohmann::json::exception& error) {
        problem = jsonProblem(error);
    } catch (const std::out_of_range&) {
        problem = "a buffer is empty";
    }
    std::ranges::replace(problem, '\n', ' ');
    throw InputError(std::string(trim(std::string_view(problem).substr(0, 400))));
}

} // namespace sinew
