#pragma once

#include "render/draw_list.h"
#include "scene/frame.h"

namespace sinew {

// Adds what `show` asks for of one actor. One whose mesh is missing always shows its skeleton.
void addActorOverlays(const Scene& scene, const Frame& frame, int index, const ShowParams& show, Overlay& overlay);

// A wire outline. World space.
void addCapsule(const Capsule& capsule, Overlay& overlay);

} // namespace sinew
