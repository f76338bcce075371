#include "motion/curve.h"

#include <cassert>

namespace sinew {
namespace {

constexpr int samplesPerSpan = 48;

// Each is the slope of the parabola through a point and its neighbours, so uneven spacing makes no loops.
std::vector<vec3> tangentsThrough(const std::vector<vec3>& points) {
    const size_t last = points.size() - 1;
    const auto chord = [&](size_t span) { return glm::normalize(points[span + 1] - points[span]); };
    std::vector<vec3> tangents(points.size(), last == 0 ? vec3(0) : chord(0));
    if (last < 2)
        return tangents;
    for (size_t i = 1; i < last; ++i) {
        const float before = glm::distance(points[i - 1], points[i]);
        const float after = glm::distance(points[i], points[i + 1]);
        tangents[i] = glm::mix(chord(i - 1), chord(i), before / (before + after));
    }
    tangents[0] = 2.0F * chord(0) - tangents[1];
    tangents[last] = 2.0F * chord(last - 1) - tangents[last - 1];
    return tangents;
}

} // namespace

Curve::Curve(std::vector<vec3> through) : points(std::move(through)), distances{0} {
    assert(!points.empty());
    const auto coincide = [](vec3 a, vec3 b) { return glm::distance(a, b) < 1e-6F; };
    points.erase(std::unique(points.begin(), points.end(), coincide), points.end());
    tangents = tangentsThrough(points);
    vec3 previous = points[0];
    for (size_t sample = 1; sample <= (points.size() - 1) * samplesPerSpan; ++sample) {
        const vec3 point = atSample(static_cast<float>(sample));
        distances.push_back(distances.back() + glm::distance(previous, point));
        previous = point;
    }
}

vec3 Curve::at(float fraction) const {
    if (points.size() == 1)
        return points[0];
    const float distance = std::clamp(fraction, 0.0F, 1.0F) * length();
    const auto after = std::upper_bound(distances.begin() + 1, distances.end() - 1, distance);
    const float within = (distance - after[-1]) / std::max(after[0] - after[-1], 1e-12F);
    return atSample(static_cast<float>(after - distances.begin() - 1) + within);
}

vec3 Curve::atSample(float sample) const {
    const float place = sample / samplesPerSpan;
    const size_t span = std::min(static_cast<size_t>(place), points.size() - 2);
    const float chord = glm::distance(points[span], points[span + 1]);
    return hermite(points[span], tangents[span] * chord, points[span + 1], tangents[span + 1] * chord,
                   place - static_cast<float>(span));
}

} // namespace sinew
