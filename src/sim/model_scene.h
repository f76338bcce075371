#pragma once

#include "model/model.h"
#include "sim/scene_spec.h"

namespace sinew {

// A scene that shows a model on the ground from three angles, with a stance for each of its clips.
SceneSpec sceneForModel(const std::string& name, const std::string& path, const Model& model);

} // namespace sinew
