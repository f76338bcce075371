#pragma once

#include "motion/core/collider.h"

namespace sinew {

constexpr int noEffector = -1;
constexpr int noBody = -1;

// A capsule that others can touch.
struct Solid {
    Capsule shape;
    float mass = INFINITY;     // Kilograms that a push on it has to move.
    int effector = noEffector; // Of the part that it belongs to.
    bool light = false;        // It is on a limb or a chain, which moves fast and is easily brushed aside.
    int bond = noBody;         // The body that it is linked to, and does not collide with.
};

// One capsule of an actor's flesh.
struct FleshCapsule {
    Collider collider;
    float mass = 0; // As in Solid, and so are the next two.
    int effector = noEffector;
    bool light = false;
    float leading = 0; // The fraction of it, back from its `to` end, that moves with the effector and feels the way.
};

// An actor's or a prop's solids, with a sphere round them. World space.
struct SolidBody {
    int id = noBody; // Any number that the caller knows it by.
    std::span<const Solid> solids;
    vec3 centre{0};
    float radius = 0;
};

// What an effector does to the body that holds it back. World space.
struct Touch {
    int body = noBody;
    int effector = noEffector; // Of the solid that it touches.
    vec3 point{0};
    vec3 push{0};    // Metres by which the point would give way, at a strength of 1.
    vec3 blow{0};    // In the first tick of a touch, the velocity at which it came in along the normal.
    float share = 0; // The toucher's fraction of the two masses, which is what an inelastic blow passes on.

    static void fields(auto& self, auto&& visit) {
        visit("body", self.body);
        visit("effector", self.effector);
        visit("point", self.point);
        visit("push", self.push);
        visit("blow", self.blow);
        visit("share", self.share);
    }
};

} // namespace sinew
