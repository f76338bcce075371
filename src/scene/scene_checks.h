#pragma once

#include "scene/scene.h"

namespace sinew {

// Checks what can be checked without the models: names, counts and ranges. Throws InputError with the field's path.
void checkScene(const SceneSpec& spec);

// Checks the joints and materials that are looked up only when the scene is drawn. Throws InputError.
void checkNamesInModels(const SceneSpec& spec, const Scene& scene);

// For what a client adds to a scene. Both throw InputError that starts with `path`.
void checkPlacement(const Placement& placement, const std::string& path);
void checkPoint(vec3 point, const std::string& path);

// The index of the actor with this name. Throws InputError.
int findActor(const SceneSpec& spec, const std::string& name);

} // namespace sinew
