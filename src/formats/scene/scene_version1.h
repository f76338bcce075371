#pragma once

#include "formats/file/files.h"
#include "formats/file/json.h"
#include "sandbox/sandbox_spec.h"

namespace sinew {

// Reads the body of a version 1 scene file, whose stances were written for the recipes `body` and `neck`, and whose
// hunt was spread through it. Throws InputError.
SandboxSpec sceneFromVersion1(Json json, Warnings& warnings);

} // namespace sinew
