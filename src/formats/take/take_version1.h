#pragma once

#include "formats/file/json.h"
#include "take/take.h"

// What differs in a take of version 1. Its container, its blocks and its edits are version 2's.
namespace sinew {

// Replaces the header's "start" with version 2's "start" and "solver_state". Throws InputError.
void migrateStart(const SandboxScene& scene, Json& header);

// Today's name for a channel. The pendulum's swing lands in its prop's rotation, for `migrateRecord` to finish.
std::string migrateChannel(const SandboxScene& scene, std::string name);

// `frameWords` are the row's stored frame channels, over which version 1 made its hash. A frame that fails that hash is
// given one that it fails too.
void migrateRecord(const SandboxScene& scene, std::span<const std::uint32_t> frameWords, TickRecord& record);

} // namespace sinew
