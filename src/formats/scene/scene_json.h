#pragma once

#include "formats/file/files.h"
#include "formats/file/json.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// A scene with the given parameters, for a file in `folder`.
Json sceneToJson(const SandboxScene& scene, const Params& params, const Path& folder);

// Of any version. Throws InputError.
SandboxSpec sceneFromJson(Json json, const Path& folder, Warnings& warnings);

// Removes and checks the "format" and "version" keys with which every document of ours begins, and returns the
// version. Throws InputError.
int takeFormatKeys(Json& json, const std::string& format, int newestVersion);

} // namespace sinew
