#pragma once

#include "scene/scene.h"

#include <algorithm>
#include <string>

namespace sinew {

// "left_hand" as "left hand".
inline std::string spokenName(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

// The actor alone stands for its lead.
inline std::string spokenSelection(const Scene& scene, Selection selected) {
    const Actor& actor = scene.actors[selected.actor];
    return scene.drivesLead(selected) ? actor.name
                                      : actor.name + "'s " + spokenName(actor.effectors[selected.effector].name);
}

} // namespace sinew
