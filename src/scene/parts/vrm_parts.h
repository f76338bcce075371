#pragma once

#include "model/model.h"
#include "scene/part_spec.h"

// From what a VRM avatar declares to the parts that a scene states. A take keeps no more of a model than its joints and
// clips, so all that moves an actor must be in its description.
namespace sinew {

std::vector<SpringSpec> declaredSprings(const Model& model);

// Gives `parts` the model's constraints if it states none, and its collider groups if it needs some and states none.
void settleDeclaredParts(const Model& model, PartSpecs& parts);

} // namespace sinew
