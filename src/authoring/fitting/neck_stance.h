#pragma once

#include "model/model.h"
#include "scene/scene_spec.h"

namespace sinew {

// Gives the creature in `scene` joint limits, surfaces within its reach, and `bait`, a model's path, to strike at.
void addNeckStance(const Model& model, const std::string& bait, SceneSpec& scene);

} // namespace sinew
