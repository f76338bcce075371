#pragma once

#include "model/model.h"

// Changes to a model's skeleton that leave its mesh where it was, at rest and in its clips, and the way back from them.
namespace sinew {

// Whether a joint that carries skinned joints is scaled more along one axis than another. A bone that turns under it
// changes its length, which no solver allows for.
bool hasUnevenScale(const Skeleton& skeleton);

// Gives each such joint one scale for all its axes. The stretch goes into the lengths of the bones below it and into
// their inverse bind matrices, so the figure keeps its shape and from then on bends without shearing.
void evenOutScale(Model& model);

// Hangs each joint from `parents[joint]`, which must form trees, and renumbers the joints. Clips are resampled for the
// joints that moved. Returns false, and changes nothing, if that would take too many keys.
bool reparent(std::span<const int> parents, Model& model);

using JointKeys = std::vector<std::vector<Transform>>; // By joint, then by key.

// Turns keys for the `reshaped` skeleton into keys for the `original` that it was made from. Every joint is put in the
// same place. Under an uneven scale its mesh is sheared a little, since a key cannot hold the shear that would undo it.
JointKeys keysForOriginal(const Skeleton& reshaped, JointKeys keys, const Skeleton& original);

} // namespace sinew
