#pragma once

#include "motion/neck/chain.h"

#include <functional>
#include <string>

namespace sinew {

// A solver for a straight chain of equal bones along +Z. Each solve starts from rest and ends with local rotations.
struct Contender {
    std::string name;
    std::function<void(vec3 target, std::span<quat> localRotations)> solve;
};

struct ChainShape {
    int bones = 20;
    float boneLength = 0.25F;
    float limit = glm::radians(20.0F);

    [[nodiscard]] float length() const { return static_cast<float>(bones) * boneLength; }
    [[nodiscard]] Chain chain() const { return straightChain(bones, boneLength); }
};

Contender kdlContender(ChainShape shape);
Contender fabrikContender(ChainShape shape);

} // namespace sinew
