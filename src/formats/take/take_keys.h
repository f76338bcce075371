#pragma once

#include "formats/take/take_chunks.h"

#include <functional>

// A clip's keys can run to a gigabyte, so they are kept out of a take's JSON.
namespace sinew {

using KeyArrays = std::vector<std::vector<float>>;

// Calls `write` with the content of each KEYS chunk.
void packKeys(const KeyArrays& arrays, const std::function<void(const ChunkContent&)>& write);

// Adds the arrays of one such chunk. Throws InputError.
void unpackKeys(const ChunkContent& chunk, KeyArrays& arrays);

// A version 1 header has each track's keys in its JSON. This moves them to `arrays` and leaves their indices in their
// place, as version 2 has it, without building a tree of them. Throws InputError.
std::string liftInlineKeys(std::string_view json, KeyArrays& arrays);

} // namespace sinew
