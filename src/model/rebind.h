#pragma once

#include "model/model.h"

// A take keeps the skeleton that it was made with, and its model may since have gained joints, such as fingers.
namespace sinew {

// For each joint of `newer`, the joint of `older` with the same name and ancestors, or noJoint for one that is new.
// Nothing if a joint of `older` has no match.
std::optional<std::vector<int>> matchJoints(const Skeleton& newer, const Skeleton& older);

// Puts the model's meshes, clips and hints on `older`, given the result of matchJoints. A new joint stays at rest: what
// it moved is carried by its nearest ancestor that `older` has.
void rebind(const Skeleton& older, std::span<const int> matches, Model& model);

} // namespace sinew
