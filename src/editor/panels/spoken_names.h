#pragma once

#include "sandbox/sandbox_scene.h"

#include <algorithm>
#include <string>

namespace sinew {

// "left_hand" as "left hand".
inline std::string spokenName(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return name;
}

// For a sentence: "the creature" for an actor that is named after its model, and "ann" for one with a name of its own.
inline std::string spokenActor(const SandboxScene& scene, int actor) {
    const ActorSpec& spec = scene.spec.actors[actor];
    return std::filesystem::path(spec.model).stem() == spec.name ? "the " + spec.name : spec.name;
}

inline std::string spokenEffector(const SandboxScene& scene, int actor, int effector) {
    return spokenActor(scene, actor) + "'s " + spokenName(scene.actors[actor].effectors[effector].name);
}

// The actor alone stands for its lead.
inline std::string spokenSelection(const SandboxScene& scene, Selection selected) {
    return scene.drivesLead(selected) ? spokenActor(scene, selected.actor)
                                      : spokenEffector(scene, selected.actor, selected.effector);
}

} // namespace sinew
