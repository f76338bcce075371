#pragma once

#include "scene/scene.h"

namespace sinew {

// One of a scene's actors, with its recipe's parts, its own, and its part in every stance. It writes the roles that
// were found into `scene`. Throws InputError with the path of the field at fault.
Actor buildActor(SceneSpec& scene, size_t index, const std::shared_ptr<const Model>& model);

} // namespace sinew
