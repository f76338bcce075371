#pragma once

#include "formats/export/baked_motion.h"
#include "formats/file/files.h"

namespace sinew {

// Writes the actor's own model as a .glb, with the take as one more animation. Throws InputError.
void bakeTake(const Take& take, const BakeSettings& settings, const Path& output, Progress& progress,
              Warnings& warnings);

} // namespace sinew
