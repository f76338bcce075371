#pragma once

#include "motion/body/hand_rig.h"
#include "motion/core/capsule.h"

// A finger's curls are one for each phalanx, from the base, and then a thumb's swing. Capsules are in the hand's frame.
namespace sinew {

// The finger's flesh, a capsule for each phalanx that it has.
std::array<Capsule, maxPhalanges> fingerFlesh(const Finger& finger, float radius, vec4 curls);

// The curls, none above `maxCurl`, at which a closing finger comes to lie on the solids. All its joints curl together
// from the open hand. When a phalanx touches, its joint and those nearer the palm stop, and the rest go on. Each touch
// is found by a fixed number of steps and then bisection, and is taken on the side that is clear. A thumb tries a few
// swings, and takes the one that lets it close farthest.
vec4 closeFinger(const Finger& finger, float radius, std::span<const Capsule> solids, float maxCurl);

// Blends the finger's local rotations toward these curls. The pose then needs a refresh.
void poseFinger(const Finger& finger, vec4 curls, float weight, Pose& pose);

} // namespace sinew
