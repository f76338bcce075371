#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

// A place where the neck touches an obstacle or itself, or soon may.
struct Contact {
    int firstBone; // The joints of these bones, and of those between, move it.
    int lastBone;
    vec3 point;  // On the last bone.
    vec3 normal; // The way out.
    float gap;   // Metres between the skins; negative inside.
};

// The nearest few.
struct Contacts {
    static constexpr int capacity = 12;

    int count = 0;
    std::array<Contact, capacity> list;

    void add(const Contact& contact);

    // Metres of the deepest overlap; 0 with none.
    [[nodiscard]] float depth() const;
};

// To come back to itself, a curve must turn through more than half a circle. `curl` is the sum of its swings' angles.
inline bool mayTouchItself(const Chain& chain, float curl) {
    return chain.restCurl + curl >= pi;
}

// Each adds those with a gap below `margin`.
void findObstacleContacts(const NeckProblem& problem, const ChainPose& pose, float margin, Contacts& contacts);
void findSelfContacts(const NeckProblem& problem, const ChainPose& pose, float margin, Contacts& contacts);

// Metres by which the neck is inside an obstacle or itself.
float penetration(const NeckProblem& problem, const ChainPose& pose);

} // namespace sinew
