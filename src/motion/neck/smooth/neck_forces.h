#pragma once

#include "motion/neck/smooth/neck_contacts.h"

// The small dense part of a step: equation (4) of neck_step.cpp, which defines the symbols. It has a row for each of
// the tip's x, y and z, and then one for each contact. Lengths are in chain lengths.
namespace sinew {

constexpr int tipRows = 3;
constexpr int maxConstraintRows = tipRows + Contacts::capacity;
using PerRow = std::array<float, maxConstraintRows>;

// The linearised constraints.
struct Constraints {
    int rows;              // How many are in use; at least `tipRows`.
    PerRow move;           // e, the residual: the tip must move exactly this far, and a contact at least this far.
    PerRow byStretch;      // b: how far a unit of stretch moves the row.
    float tipGive;         // C on the tip's rows, its compliance: how far it may fall short for a unit of force.
    float stretchForce;    // S: the neck lengthens rather than bear more tension than this, and shortens under less.
    float leastStretch;    // The minimum of ds, which is zero or negative.
    float mostStretch;     // The maximum of ds.
    bool thorough = false; // Whether a joint at its limit must also be found its right place on the ellipse.
};

// How the joints move the rows: by drift + give * force.
struct ConstraintResponse {
    std::array<PerRow, maxConstraintRows> give; // J H^-1 J', the chain's compliance matrix. It is symmetric.
    PerRow drift;                               // -J H^-1 g: the motion with no force, as the chain relaxes.
};

struct ConstraintForces {
    PerRow force{}; // L, the Lagrange multipliers. A contact's is along its normal, and is zero if it is not touching.
    float stretch = 0; // ds, the change of stretch.
    bool exact = true; // False if the active set was still changing when the solve gave up.

    // The force on the tip, in actor space.
    [[nodiscard]] vec3 pull() const { return {force[0], force[1], force[2]}; }
};

// Solves for the forces by an active set method. It starts with no contact active, and then releases a contact that
// pulls or activates the one that is most violated, until there is neither or it has made three changes for each
// contact.
ConstraintForces solveForces(const Constraints& constraints, const ConstraintResponse& response);

} // namespace sinew
