#pragma once

#include "take/take.h"
#include "take/task.h"

namespace sinew {

struct BakeSettings {
    int actor = 0;
    TickRange range;
    double keysPerSecond = 60;
    bool loop = false;
    std::string name; // Of the animation.
};

// An actor's motion as keys, in its model's own space and units.
struct BakedMotion {
    std::vector<float> times;                     // Seconds, from 0.
    std::vector<std::vector<Transform>> joints;   // A key for each time.
    std::vector<std::vector<float>> morphWeights; // For each time, all the model's.
};

// The root's motion goes into the model's top joints. A loop stays in one place instead, and is shorter by the stretch
// over which its end fades into its start. Throws InputError if there would be too many keys. `model` is the actor's,
// with its meshes.
BakedMotion bakeMotion(const Take& take, const Model& model, const BakeSettings& settings, Progress& progress);

} // namespace sinew
