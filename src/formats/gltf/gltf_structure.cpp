#include "formats/gltf/gltf_structure.h"

#include "text/text.h"

#include <charconv>

namespace sinew {
namespace {

void checkMinVersion(const nlohmann::json& json) {
    if (const auto needed = json.at("asset").value("minVersion", "2.0"); needed != "2.0")
        throw InputError(fmt::format("it needs a reader of glTF {:.20}, and Sinew reads 2.0", needed));
}

// JSON has one kind of number, so 3.0 and 3e0 are as good an index as 3. The depth has been limited already.
void retypeWholeNumbers(nlohmann::json& json) {
    if (json.is_structured()) {
        for (nlohmann::json& item : json)
            retypeWholeNumbers(item);
    } else if (json.is_number_float()) {
        if (const auto number = json.get<double>(); number >= 0 && number <= INT32_MAX && number == std::floor(number))
            json = static_cast<std::uint64_t>(number);
    }
}

// For "/nodes/3/scale", the target {"node": 3, "path": "scale"}. Null for a pointer to anything that is not played.
nlohmann::json targetOfPointer(std::string_view pointer) {
    constexpr std::string_view prefix = "/nodes/";
    if (!pointer.starts_with(prefix))
        return {};
    int node = 0;
    const auto parsed = std::from_chars(pointer.data() + prefix.size(), pointer.data() + pointer.size(), node);
    const std::string_view path = pointer.substr(static_cast<size_t>(parsed.ptr - pointer.data()));
    if (parsed.ec != std::errc() || (path != "/translation" && path != "/rotation" && path != "/scale" &&
                                     path != "/weights" && !path.starts_with("/weights/")))
        return {};
    return {{"node", node}, {"path", path.substr(1)}};
}

// A channel that moves nothing is kept, since its clip lasts as long as it does.
void giveChannelsNodes(nlohmann::json& json, std::vector<std::string>& warnings) {
    if (!json.contains("animations"))
        return;
    std::string unplayed;
    for (auto& animation : json["animations"])
        for (auto& channel : animation.at("channels")) {
            if (!jsonAt(channel, "/target/node").is_null())
                continue;
            const auto& given = jsonAt(channel, "/target/extensions/KHR_animation_pointer/pointer");
            const std::string pointer = given.is_string() ? given.get<std::string>() : "";
            const nlohmann::json target = targetOfPointer(pointer);
            if (target.is_null() && unplayed.empty())
                unplayed = pointer;
            channel["target"] = target.is_null() ? nlohmann::json{{"node", 0}, {"path", "nothing"}} : target;
        }
    if (!unplayed.empty())
        warnings.push_back(fmt::format(
            "KHR_animation_pointer plays only a node's transform and morph weights, so not {:.120}", unplayed));
}

// tinygltf wants indices to have a buffer view, which sparse ones and Draco's lack. So it is not shown any.
std::vector<int> takeIndices(nlohmann::json& json) {
    std::vector<int> accessors;
    if (json.contains("meshes"))
        for (auto& mesh : json["meshes"])
            if (mesh.contains("primitives"))
                for (auto& primitive : mesh["primitives"]) {
                    accessors.push_back(wholeAt(primitive, "indices", -1));
                    primitive.erase("indices");
                }
    return accessors;
}

// tinygltf leaves out a primitive that it cannot parse.
void restoreIndices(std::span<const int> accessors, tinygltf::Model& file) {
    std::vector<tinygltf::Primitive*> primitives;
    for (tinygltf::Mesh& mesh : file.meshes)
        for (tinygltf::Primitive& primitive : mesh.primitives)
            primitives.push_back(&primitive);
    if (primitives.size() != accessors.size())
        throw InputError("a mesh has a primitive whose attributes are missing, or are not accessors' indices");
    for (size_t index = 0; index < primitives.size(); ++index)
        primitives[index]->indices = accessors[index];
}

tinygltf::Model parseWithTinygltf(const nlohmann::json& json) {
    std::string text = R"({"asset": {"version": "2.0"})";
    for (const char* key : {"scene", "scenes", "nodes", "meshes", "skins", "animations", "accessors", "bufferViews",
                            "materials", "textures", "samplers"})
        if (json.contains(key))
            text += fmt::format(",\"{}\":{}", key, json[key].dump());
    text += '}';
    tinygltf::Model file;
    std::string problem;
    std::string ignoredWarnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&file, &problem, &ignoredWarnings, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        std::ranges::replace(problem, '\n', ' ');
        throw InputError(std::string(trim(std::string_view(problem).substr(0, 400))));
    }
    return file;
}

} // namespace

tinygltf::Model parseStructure(nlohmann::json& json, std::vector<std::string>& warnings) {
    checkMinVersion(json);
    retypeWholeNumbers(json);
    giveChannelsNodes(json, warnings);
    const std::vector<int> indices = takeIndices(json);
    tinygltf::Model file = parseWithTinygltf(json);
    restoreIndices(indices, file);
    return file;
}

} // namespace sinew
