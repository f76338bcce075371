#pragma once

#include "runtime/actor_def.h"

namespace sinew {

struct World;

// A frame that is fixed to an actor's joint, to a moving prop, or else to the world.
struct Anchor {
    int actor = -1;
    Facing joint;     // Of that actor.
    int slot = -1;    // Of a moving prop, in `Frame::props`.
    Transform offset; // Metres; it has no scale.

    // The same frame, moved by `by` in its own axes.
    [[nodiscard]] Anchor moved(const Transform& by) const;
};

// A limb's end has the axes of its hand or foot. Any other joint has those that the actor has at rest.
Anchor jointAnchor(const ActorDef& def, int actor, int joint);

// Where it is now, in world space.
Transform placeOf(const Anchor& anchor, const World& world);

} // namespace sinew
