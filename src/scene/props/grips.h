#pragma once

#include "scene/world.h"

// How a hand takes hold of a loose prop, leads or follows it, and lets go.
namespace sinew {

// A reach goes on for this share of its duration after the hand arrives, while the fingers close.
constexpr float gripDwell = 0.3F;

// One handle of a loose prop.
struct HandleChoice {
    int prop = noLooseProp;
    int handle = 0;
};

// The hand that holds a handle or is reaching for it; noHand if there is none.
int handOnHandle(HandleChoice choice, const World& world);

// Where a hand's palm is, and the point of a handle's axis that is nearest to it. World space.
vec3 palmPoint(const Scene& scene, int hand, const World& world);
vec3 handlePoint(const Scene& scene, HandleChoice choice, int hand, const World& world);

// Where a hand would meet another actor's that gives it a handle: between them, nearer to the shorter arm, and
// above neither shoulder.
vec3 meetingPoint(const Scene& scene, HandleChoice choice, int taker, int giver, const World& world);

// The hand `relieved`, if there is one, lets go once the other has hold. Another actor's comes to meet it.
void beginReach(const Scene& scene, int hand, HandleChoice choice, int relieved, World& world);

// For a hand that holds or reaches. A prop that it carried is left to another holder, or falls.
void letGo(const Scene& scene, int hand, World& world);

// Moves each reach on, gives up those that fail, and chooses the hand that leads each prop.
void stepGrips(const Scene& scene, World& world);

// From the leader's hand to the prop.
Transform propInHand(const LoosePropState& prop, const World& world);

} // namespace sinew
