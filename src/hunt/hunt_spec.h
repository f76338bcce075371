#pragma once

#include "scene/placement_spec.h"

// How a scene file describes its hunt; docs/scenes.md explains each field.
namespace sinew {

// Prey that dangles from a joint, a school that keeps near `position`, or food that stays there.
struct PreySpec : Placement {
    std::optional<HoldSpec> heldBy;
    int count = 1;
    vec3 roam{2, 1, 2}; // How far from its position a school strays along each axis.
    bool still = false;

    [[nodiscard]] bool swims() const { return !heldBy && !still; }

    static void fields(auto& self, auto&& visit) {
        Placement::fields(self, visit);
        visit("held_by", self.heldBy);
        visit("count", self.count);
        visit("roam", self.roam);
        visit("still", self.still);
    }
};

struct HuntSpec {
    std::vector<PreySpec> prey;
    std::vector<std::string> swimmers; // Actors. Rivals are copies of the first in the scene.
    float swimRadius = 24;

    static void fields(auto& self, auto&& visit) {
        visit("prey", self.prey);
        visit("swimmers", self.swimmers);
        visit("swim_radius", self.swimRadius);
    }
};

} // namespace sinew
