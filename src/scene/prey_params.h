#pragma once

#include "motion/core/parameter.h"

#include <array>

namespace sinew {

struct PreyParams {
    float respawnTime = 0.8F;
    float speed = 0.9F;
    float fleeSpeed = 2.6F;
    float fleeDistance = 1.2F;
    float schooling = 1;
};

inline constexpr std::array preyFields{
    number<&PreyParams::respawnTime>("respawn_time", "s", 0, 10, "How long after a fish is swallowed a new one comes."),
};

inline constexpr std::array schoolFields{
    number<&PreyParams::speed>("speed", "m/s", 0.05F, 4, "How fast fish cruise."),
    number<&PreyParams::fleeSpeed>("flee_speed", "m/s", 0.05F, 8, "How fast fish dart from a hunter's head."),
    number<&PreyParams::fleeDistance>("flee_distance", "m", 0, 6,
                                      "How near a hunter's head may come before fish flee."),
    number<&PreyParams::schooling>("schooling", "", 0, 3, "How strongly fish keep together and swim the same way."),
};

} // namespace sinew
