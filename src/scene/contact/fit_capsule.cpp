#include "scene/contact/fit_capsule.h"

#include <array>
#include <numeric>

namespace sinew {
namespace {

constexpr size_t maxBoxSamples = 400;
constexpr float strayFraction = 0.015F; // Of the points, beyond each face of a box.
constexpr float uprightBias = 0.8F;     // A tilted box must be smaller than an upright one by this factor.

struct OrientedBox {
    mat3 axes{1};
    vec3 centre{0}; // In those axes.
    vec3 half{0};

    [[nodiscard]] float volume() const { return half.x * half.y * half.z; }
};

OrientedBox boxAlong(vec3 direction, std::span<const vec3> points) {
    OrientedBox box{glm::mat3_cast(lookRotation(direction, anyPerpendicular(direction)))};
    std::vector<float> along;
    for (int axis = 0; axis < 3; ++axis) {
        along.clear();
        for (size_t index = 0; index < points.size(); index += 1 + points.size() / maxBoxSamples)
            along.push_back(glm::dot(points[index], box.axes[axis]));
        const auto strays = static_cast<std::ptrdiff_t>(strayFraction * static_cast<float>(along.size()));
        std::ranges::nth_element(along, along.begin() + strays);
        const float low = along[strays];
        std::ranges::nth_element(along, along.begin() + strays, std::greater());
        box.centre[axis] = (along[strays] + low) / 2;
        box.half[axis] = (along[strays] - low) / 2;
    }
    return box;
}

} // namespace

Capsule fitCapsule(std::span<const vec3> points, vec3 joint, vec3 end, CapsuleStyle style) {
    const vec3 centroid = std::accumulate(points.begin(), points.end(), vec3(0)) / static_cast<float>(points.size());
    OrientedBox box = boxAlong(forwardAxis, points);
    float smallest = (style.full ? uprightBias : 1) * box.volume();
    for (const vec3 toward : {end, centroid})
        if (const OrientedBox tilted = boxAlong(directionOr(toward - joint, forwardAxis), points);
            tilted.volume() < smallest) {
            box = tilted;
            smallest = tilted.volume();
        }
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&](int axis) { return -box.half[axis]; });
    const float radius = style.full ? box.half[order[1]] : (box.half[order[1]] + box.half[order[2]]) / 2;
    const vec3 half = box.axes[order[0]] * (box.half[order[0]] - (style.overlaps ? radius / 2 : radius));
    return {box.axes * box.centre - half, box.axes * box.centre + half, radius};
}

} // namespace sinew
