#pragma once

#include "io/files.h"
#include "io/json.h"
#include "sim/scene.h"

namespace sinew {

// A scene with the given parameters, for a file in `folder`.
Json sceneToJson(const SceneSpec& scene, const Params& params, const Path& folder);

// Throws InputError.
SceneSpec sceneFromJson(Json json, const Path& folder);

// Removes and checks the "format" and "version" keys with which every document of ours begins. Throws InputError.
void takeFormatKeys(Json& json, const std::string& format, int newestVersion);

} // namespace sinew
