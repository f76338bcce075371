#include "formats/scene/scene_json.h"

#include "formats/file/folders.h"
#include "formats/scene/json_fields.h"
#include "scene/scene_checks.h"
#include "scene/settings.h"

namespace sinew {
namespace {

constexpr const char* sceneFormat = "sinew-scene";
constexpr int sceneVersion = 1;

} // namespace

Json sceneToJson(const SceneSpec& scene, const Params& params, const Path& folder) {
    SceneSpec saved = scene;
    saved.parameters = settingsOf(scene, params);
    forEachPlacement(saved, [&](Placement& placement) { placement.model = modelReference(placement.model, folder); });
    Json json{{"format", sceneFormat}, {"version", sceneVersion}};
    json.update(toJson(saved));
    return json;
}

SceneSpec sceneFromJson(Json json, const Path& folder) {
    takeFormatKeys(json, sceneFormat, sceneVersion);
    SceneSpec scene;
    fromJson(json, scene);
    checkScene(scene);
    forEachPlacement(scene,
                     [&](Placement& placement) { placement.model = resolveModelReference(placement.model, folder); });
    return scene;
}

void takeFormatKeys(Json& json, const std::string& format, int newestVersion) {
    if (!json.is_object() || json.value("format", Json()) != Json(format))
        throw InputError(fmt::format(R"(this is not one of Sinew's files: it lacks "format": "{}")", format));
    int version = 1;
    fromJson(json.value("version", Json(version)), version, {nullptr, "version"});
    if (version < 1 || version > newestVersion)
        throw InputError(fmt::format("it is in version {} of the {} format, and the newest that this Sinew reads is {}",
                                     version, format, newestVersion));
    json.erase("format");
    json.erase("version");
}

} // namespace sinew
