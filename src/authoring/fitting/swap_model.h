#pragma once

#include "sandbox/sandbox_scene.h"

namespace sinew {

// The scene with a newer export of one of its models. A joint is found again by its name or, if that has changed, by
// its place. What refers to a joint, clip or material that is gone is dropped, with a warning. An actor whose
// rig has become another altogether is cast anew. Throws InputError.
std::shared_ptr<const SandboxScene> swapModel(const SandboxScene& scene, const std::string& path,
                                              const std::shared_ptr<const Model>& model,
                                              std::vector<std::string>& warnings);

} // namespace sinew
