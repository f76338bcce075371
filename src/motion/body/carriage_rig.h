#pragma once

#include "motion/body/limb.h"
#include "motion/core/parameter.h"

#include <array>

namespace sinew {

struct CarriageParams {
    float follow = 0.5F;
    float response = 0.25F;
    float assist = 0;
};

inline constexpr std::array carriageFields{
    number<&CarriageParams::follow>("follow", "", 0, 1,
                                    "How far the body turns and shifts its weight toward where the neck reaches."),
    number<&CarriageParams::response>("response", "s", 0.02F, 2, "The time in which it makes half of such a move."),
    number<&CarriageParams::assist>(
        "assist", "", 0, 1,
        "How fully the body turns, crouches and draws back for prey that the neck alone would miss."),
};

constexpr size_t maxCarriageLegs = 16;

struct CarriageRig {
    std::vector<int> spine;    // From the joint that carries the whole body to the one that carries the neck.
    std::vector<LimbRig> legs; // At most `maxCarriageLegs`; none for an animal that swims.
};

} // namespace sinew
