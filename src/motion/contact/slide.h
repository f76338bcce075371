#pragma once

#include "motion/contact/approach.h"

#include <array>

// Moves a rigid group of capsules, the probe, toward a goal without passing through anything. It minimises the distance
// that is left, along a path from where the probe was, less what Coulomb friction holds back.
//
// Two capsules are convex, so the plane between them where they come nearest parts them for any straight move that does
// not cross it. Each iteration goes as far as those planes allow, which is why no speed carries the probe through.
namespace sinew {

struct Barrier {
    Capsule shape;
    float friction = 0;
    bool moves = false; // It may be coming this way in the same step, so the probe takes only half of the gap.
};

constexpr size_t maxProbeCapsules = 6;
constexpr size_t maxBarriers = 24;

struct Slide {
    vec3 position{0};  // Exactly the goal, if nothing was in the way.
    float overlap = 0; // Metres by which the probe is still inside something.
    bool held = false;
    std::array<Approach, maxBarriers> nearest; // If it is held: how it lies to each barrier.
};

// The probe's capsules are given from its position. It begins by leaving what it overlaps, but by `maxEscape` metres at
// most, and not at all while the overlap is within `tolerated`.
Slide slide(std::span<const Capsule> probe, vec3 from, vec3 goal, std::span<const Barrier> barriers, float tolerated,
            float maxEscape);

} // namespace sinew
