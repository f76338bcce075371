#pragma once

#include "render/draw_list.h"

namespace sinew {

// Takes actor space, and draws with a dark edge that reads on any background. Radii are in pixels.
struct Pen {
    const Transform& root;
    std::vector<Stroke>& strokes;

    void line(vec3 from, vec3 to, vec4 colour, float radius, float hole = 0) const {
        const Stroke stroke{root.point(from), root.point(to), colour, {radius, hole}};
        strokes.push_back({stroke.from, stroke.to, {0.05F, 0.07F, 0.1F, 0.6F}, {radius + 1, hole - 1}});
        strokes.push_back(stroke);
    }
    void dot(vec3 at, vec4 colour, float radius) const { line(at, at, colour, radius); }
    void ring(vec3 at, vec4 colour, float radius) const { line(at, at, colour, radius, radius - 2); }
};

} // namespace sinew
