#pragma once

#include "formats/file/files.h"

namespace sinew {

// The take reader's input is the plain text of its chunks with this between them, since no mutation would get past a
// checksum.
constexpr std::string_view chunkBreak = "\n--chunk--\n";

// Also writes person.glb and sauropod.glb, which scenes and takes refer to, into the working folder.
std::vector<std::string> seedsFor(std::string_view reader);

} // namespace sinew
