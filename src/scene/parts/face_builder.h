#pragma once

#include "scene/scene.h"

namespace sinew {

// Adds the actor's faces after its other parts. If none is stated they are found, and whatever is found or measured is
// written into `faces`. Throws InputError with the path of the field at fault.
void addFaces(std::vector<FaceSpec>& faces, const std::string& path, Actor& actor);

// Whether the model has every joint and morph target that they name.
bool facesFit(std::span<const FaceSpec> faces, const Model& model);

} // namespace sinew
