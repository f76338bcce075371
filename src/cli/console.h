#pragma once

#include "io/files.h"
#include "sim/parameter_list.h"

// What the commands share.
namespace sinew {

enum ExitStatus { Done = 0, VerificationFailed = 1, BadInput = 2 };

void printWarnings(const Warnings& warnings);

// Checks the texts given to --set against the scene and the parameters that they will change. Throws InputError.
std::vector<Setting> parseSettings(const SceneSpec& scene, const Params& params, const std::vector<std::string>& texts);

// `params` with those texts applied. Throws InputError.
Params withSettings(const SceneSpec& scene, Params params, const std::vector<std::string>& texts);

// Throws InputError if two of the named files are one. An empty name is none.
void requireDistinctFiles(const std::vector<std::pair<std::string_view, std::string>>& rolesAndNames);

} // namespace sinew
