#pragma once

#include "model/model.h"

namespace sinew {

// A sample of a posed model's vertices in actor space, each with the joint that moves it most.
class Flesh {
public:
    Flesh(const Model& model, const Pose& pose);

    // The vertices of `top` and its descendants, and those of one joint alone.
    [[nodiscard]] std::vector<vec3> below(const Skeleton& skeleton, int top) const;
    [[nodiscard]] std::vector<vec3> on(int joint) const;

    [[nodiscard]] std::span<const std::pair<int, vec3>> samples() const { return points; }

    // Of the vertices, or of the joints if the model has no mesh.
    Bounds bounds;

private:
    std::vector<std::pair<int, vec3>> points;
};

// The median distance of the points from a line segment, or `fallback` without points.
float thickness(std::span<const vec3> points, vec3 from, vec3 to, float fallback);

} // namespace sinew
