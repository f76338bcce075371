#pragma once

#include "motion/neck/smooth/neck_contacts.h"

// A bone and an obstacle are both convex, so the plane between them where they come nearest parts them. These planes
// are found as a move begins, and hold for the whole of it, however fast the obstacle comes. They bind only that
// nearest point, so a bone may also move no further than its distance from the obstacle's axis. It then cannot get to
// the far side of anything, however thin.
namespace sinew {

// The part of a tick that one move of the neck takes, in seconds.
struct TickPart {
    float length = 0;
    float left = 0; // After it, until the obstacles are where the problem has them.
};

class SweptContacts {
public:
    // Finds the planes within `margin` metres of the pose `from`. That and the problem must outlive it.
    SweptContacts(const NeckProblem& neck, const ChainPose& from, float margin, TickPart taken);

    // How `pose` lies to the planes at the end of the move. Each gap is less the fraction `cushion` of what it began
    // as, so a neck that may use up no more than these gaps slows down as it comes near.
    [[nodiscard]] NearContacts at(const ChainPose& pose, float cushion) const;

    // Changes a pose that the neck would coast to by the least that keeps to that cushion, and to these limits.
    void brake(const NeckProblem& limited, float cushion, ChainPose& pose) const;

    // Shortens a move that could pass through something, and pushes the pose out of anything that it has entered.
    void keepClear(ChainPose& pose) const;

    float approach = 0; // Metres by which the quickest obstacle changes its gap.

private:
    struct Owner {
        vec3 move;    // The obstacle's.
        float radius; // The same, or that of the other part of the neck.
    };

    [[nodiscard]] float safeFraction(const ChainPose& pose) const;

    const NeckProblem& problem;
    const ChainPose& start;
    TickPart part;
    float clearance; // Metres that any joint may move and touch nothing.
    float horizon;   // The same, for what was too far off to have a plane.
    NearContacts planes;
    std::array<Owner, NearContacts::capacity> owners;
};

} // namespace sinew
