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
template <int Capacity>
struct ContactList {
    static constexpr int capacity = Capacity;

    int count = 0;
    std::array<Contact, capacity> list;

    // Returns its place in the list, or -1 if it was the one dropped.
    int add(const Contact& contact) {
        const int place = count < capacity
                              ? count
                              : static_cast<int>(std::ranges::max_element(list, {}, &Contact::gap) - list.begin());
        if (place < count && list[place].gap <= contact.gap)
            return -1;
        list[place] = contact;
        count = std::max(count, place + 1);
        return place;
    }

    // Metres of the deepest overlap; 0 with none.
    [[nodiscard]] float depth() const {
        float deepest = 0;
        for (int index = 0; index < count; ++index)
            deepest = std::max(deepest, -list[index].gap);
        return deepest;
    }

    operator std::span<const Contact>() const { return {list.data(), static_cast<size_t>(count)}; }
};

using NearContacts = ContactList<96>; // All that a step might run into.
using Contacts = ContactList<12>;     // Those of them that it solves for.

// To come back to itself, a curve must turn through more than half a circle. `curl` is the sum of the angles of its
// swings, in radians.
inline bool mayTouchItself(const Chain& chain, float curl) {
    return chain.restCurl + curl >= pi;
}

// Each adds the contacts whose gap is below `margin`, in metres. Those of one obstacle are in the order of the bones.
template <int Capacity>
void findObstacleContacts(const NeckProblem& problem, const ChainPose& pose, float margin,
                          ContactList<Capacity>& contacts);
template <int Capacity>
void findSelfContacts(const NeckProblem& problem, const ChainPose& pose, float margin, ContactList<Capacity>& contacts);

// The same for one obstacle, which need not be among the problem's.
template <int Capacity>
void findContactsWith(const Capsule& obstacle, const NeckProblem& problem, const ChainPose& pose, float margin,
                      ContactList<Capacity>& contacts);

// The depth in metres of the neck's deepest overlap with an obstacle or with itself; 0 with none.
float penetration(const NeckProblem& problem, const ChainPose& pose);

} // namespace sinew
