#pragma once

#include "formats/file/files.h"
#include "take/take.h"

namespace sinew {

// Viewing needs the model files; tracing and re-simulating need only what the take holds.
enum class Meshes { Skip, Load };

// The JSON that begins a take in `folder`: the scene, its skeletons and clips, and the starting state.
std::string writeTakeHeader(const Scene& scene, const World& start, int revision, const Path& folder);

// A take with no ticks yet. Throws InputError.
Take readTakeHeader(std::string_view json, const Path& folder, Meshes meshes, Warnings& warnings);

} // namespace sinew
