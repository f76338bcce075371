#pragma once

#include "cli/commands.h"
#include "formats/take/take_file.h"

// What the commands share.
namespace sinew {

void printWarnings(const Warnings& warnings);

// The source as a scene, with what the options add to it. Throws InputError.
std::shared_ptr<const SandboxScene> openScene(const SourceOptions& options, Warnings& warnings);

// The source as a take. Throws InputError, also for an option that only a scene takes.
Take readTake(const SourceOptions& options, Meshes meshes, Warnings& warnings);

// Checks the texts given to --set against the scene and the parameters that they will change. Throws InputError.
std::vector<Setting> parseSettings(const SandboxScene& scene, const Params& params,
                                   const std::vector<std::string>& texts);

// `params` with those texts applied. Throws InputError.
Params withSettings(const SandboxScene& scene, Params params, const std::vector<std::string>& texts);

// A span that runs past the take's end stops there. Throws InputError if it starts past it.
TickRange rangeOf(const Take& take, const SpanOptions& span);

// Throws InputError if two of the names lead to the same file. Empty names are skipped.
void requireDistinctFiles(const std::vector<std::pair<std::string_view, std::string>>& rolesAndNames);

} // namespace sinew
