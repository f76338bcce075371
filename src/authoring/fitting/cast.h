#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// The scene with another rig in one actor's place. The rig is set up as if it had been opened by itself, and scaled to
// the part. The actor's stances are retargeted to it, and what refers to the old rig's joints goes to their
// counterparts. `path` is the model's key in the scene. Throws InputError if the rig is not of the actor's kind.
std::shared_ptr<const SandboxScene> castModel(const SandboxScene& scene, int actor, const std::string& path,
                                              const std::shared_ptr<const Model>& model);

// The same in `spec`, a copy of the scene's description, which is left to be built.
void recast(const SandboxScene& scene, int actor, const std::string& path, const Model& model, SandboxSpec& spec);

} // namespace sinew
