#pragma once

#include "motion/core/parameter.h"

namespace sinew {

struct SwimParams {
    float speed = 3;
    float turnRate = 55;
    float response = 0.45F;
    float bank = 16;
};

inline constexpr std::array swimFields{
    number<&SwimParams::speed>("speed", "m/s", 0, 8,
                               "The fastest that a creature swims forward. It backs, climbs and dives at half of it."),
    number<&SwimParams::turnRate>("turn_rate", "deg/s", 0, 180, "The fastest that it turns."),
    number<&SwimParams::response>("response", "s", 0.05F, 3, "The time in which it makes half of a change of speed."),
    number<&SwimParams::bank>("bank", "deg", 0, 45, "How far the body rolls into a turn, and tilts into a climb."),
};

constexpr int maxRivals = 50;

struct RivalParams {
    int count = 0;
    float restTime = 4;
    float temper = 0.3F;
};

inline constexpr std::array rivalFields{
    number<&RivalParams::count>("count", "", 0, maxRivals, "How many other creatures hunt the same fish."),
    number<&RivalParams::restTime>("rest_time", "s", 0.5F, 20, "About how long a rival waits between strikes."),
    number<&RivalParams::temper>("temper", "", 0, 1,
                                 "The chance that a rival goes for another creature next, and not a fish."),
};

struct PreyParams {
    float respawnTime = 0.8F;
    float speed = 0.9F;
    float fleeSpeed = 2.6F;
    float fleeDistance = 1.2F;
    float schooling = 1;
    float startle = 1;
    float dartSpeed = 5;
    float reactionTime = 0.13F;
    float fieldOfView = 240;
};

inline constexpr std::array preyFields{
    number<&PreyParams::respawnTime>("respawn_time", "s", 0, 10, "How long after prey is swallowed more comes."),
    number<&PreyParams::startle>("startle", "", 0, 2, "How hard an actor flinches when prey is taken from its hand."),
};

inline constexpr std::array schoolFields{
    number<&PreyParams::speed>("speed", "m/s", 0.05F, 4, "How fast fish cruise."),
    number<&PreyParams::fleeSpeed>("flee_speed", "m/s", 0.05F, 8, "How fast fish swim from a hunter's head."),
    number<&PreyParams::fleeDistance>(
        "flee_distance", "m", 0, 6,
        "How near a hunter's head may come before fish flee. At 0 they never flee or dart."),
    number<&PreyParams::schooling>("schooling", "", 0, 3, "How strongly fish keep together and swim the same way."),
    number<&PreyParams::dartSpeed>(
        "dart_speed", "m/s", 0, 12,
        "How fast a fish darts aside from a strike that it sees coming. At 0 it never does."),
    number<&PreyParams::reactionTime>("reaction_time", "s", 0.02F, 1,
                                      "About how long a fish must see a strike coming before it darts."),
    number<&PreyParams::fieldOfView>("field_of_view", "deg", 0, 360,
                                     "How wide a fish's view is. The rest, behind it, is blind."),
};

struct HuntParams {
    RivalParams rivals;
    PreyParams prey;
};

} // namespace sinew
