#pragma once

#include "model/model.h"

// Finds what shows life in a model, by the names that the usual tools give it.
namespace sinew {

struct EyeJoints {
    std::vector<int> eyes;
    std::vector<int> lids; // The upper ones.
};

EyeJoints findEyeJoints(const Model& model);

// The names of morph targets, each with its full weight.
std::map<std::string, float> findBlinkMorphs(const Model& model);
std::map<std::string, float> findBreathMorphs(const Model& model);

} // namespace sinew
