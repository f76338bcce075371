#pragma once

#include "render/draw_list.h"
#include "sandbox/sandbox_scene.h"

namespace sinew {

// Adds what `show` asks for of one actor. One whose mesh is missing always shows its skeleton.
void addActorOverlays(const SandboxScene& scene, const Frame& frame, int index, const ShowParams& show,
                      Overlay& overlay);

// A wire outline, in world space. The wire's radius is in pixels.
void addCapsule(const Capsule& capsule, vec4 colour, std::vector<Stroke>& strokes, float wireRadius = 0.7F);

// The same, as a collider is drawn.
void addCapsule(const Capsule& capsule, Overlay& overlay);

} // namespace sinew
