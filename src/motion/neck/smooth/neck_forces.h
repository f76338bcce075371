#pragma once

#include "motion/neck/smooth/neck_contacts.h"

// The small dense part of a step. It has a row for each of the tip's x, y and z, then one for each contact. Lengths are
// in chain lengths.
namespace sinew {

constexpr int tipRows = 3;
constexpr int mostRows = tipRows + Contacts::capacity;
using PerRow = std::array<float, mostRows>;

struct Wishes {
    int rows;
    PerRow move;        // How far each row should move: the tip exactly, a contact at least.
    PerRow byStretch;   // How far a unit of stretch moves it.
    float tipGive;      // How far the tip may fall short for each unit of force.
    float stretchForce; // The neck lengthens rather than pull harder than this, and shortens when it pulls less.
    float leastStretch; // The bounds of the change in stretch.
    float mostStretch;
};

// How the chain moves each row.
struct Response {
    std::array<PerRow, mostRows> give; // For a unit force on each.
    PerRow drift;                      // Under no force.
};

struct Forces {
    PerRow force{};    // A contact only pushes.
    float stretch = 0; // The change.

    [[nodiscard]] vec3 pull() const { return {force[0], force[1], force[2]}; }
};

Forces solveForces(const Wishes& wishes, const Response& response);

} // namespace sinew
