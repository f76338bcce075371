#pragma once

#include "formats/file/files.h"
#include "formats/file/json.h"
#include "scene/scene.h"

namespace sinew {

// A scene with the given parameters, for a file in `folder`.
Json sceneToJson(const SceneSpec& scene, const Params& params, const Path& folder);

// Throws InputError.
SceneSpec sceneFromJson(Json json, const Path& folder);

// Removes and checks the "format" and "version" keys with which every document of ours begins. Throws InputError.
void takeFormatKeys(Json& json, const std::string& format, int newestVersion);

} // namespace sinew
