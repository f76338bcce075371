#pragma once

#include "motion/neck/smooth/neck_problem.h"

namespace sinew {

// A place where the neck touches an obstacle or itself, or soon may.
struct Contact {
    int firstBone; // The joints from this one to `lastBone` change the gap. It is 0 against an obstacle.
    int lastBone;  // The bone that touches.
    vec3 point;    // In actor space, on that bone's centre line.
    vec3 normal;   // The unit direction in which moving `point` opens the gap.
    float gap;     // Metres between the two surfaces; negative where they overlap.
};

// The contacts with the smallest gaps. When it is full, adding a nearer one drops the farthest.
struct Contacts {
    static constexpr int capacity = 12;

    int count = 0;
    std::array<Contact, capacity> list;

    void add(const Contact& contact);

    // Metres of the deepest overlap; 0 with none.
    [[nodiscard]] float depth() const;
};

// To come back to itself, a curve must turn through more than half a circle. `curl` is the sum of the angles of its
// swings, in radians.
inline bool mayTouchItself(const Chain& chain, float curl) {
    return chain.restCurl + curl >= pi;
}

// Each adds the contacts whose gap is below `margin`, in metres.
void findObstacleContacts(const NeckProblem& problem, const ChainPose& pose, float margin, Contacts& contacts);
void findSelfContacts(const NeckProblem& problem, const ChainPose& pose, float margin, Contacts& contacts);

// The depth in metres of the neck's deepest overlap with an obstacle or with itself; 0 with none.
float penetration(const NeckProblem& problem, const ChainPose& pose);

} // namespace sinew
