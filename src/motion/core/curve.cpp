#include "motion/core/curve.h"

#include <cassert>

namespace sinew {
namespace {

constexpr int samplesPerSpan = 48; // Entries in the arc length table between one point and the next.

// Each tangent is the slope of the parabola through a point and its neighbours, so uneven spacing makes no loops.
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

Curve::Curve(std::vector<vec3> through, bool closed) : points(std::move(through)), distances{0} {
    assert(!points.empty());
    const auto coincide = [](vec3 a, vec3 b) { return glm::distance(a, b) < 1e-6F; };
    if (closed)
        points.push_back(vec3(points.front()));
    points.erase(std::unique(points.begin(), points.end(), coincide), points.end());
    tangents = tangentsThrough(points);
    if (closed && points.size() > 2)
        tangents.front() = tangents.back() = tangentsThrough({points.end()[-2], points[0], points[1]})[1];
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

// A coarse search, refined by Gauss-Newton steps that each move by at most one interval of that search.
float Curve::nearest(vec3 point) const {
    constexpr int intervals = 24;
    constexpr int refinements = 3;
    constexpr float delta = 0.01F; // Of the length, either side, for the tangent by central differences.
    float best = 0;
    float bestDistance = INFINITY;
    for (int index = 0; index <= intervals; ++index) {
        const float fraction = static_cast<float>(index) / intervals;
        if (const float distance = glm::distance(at(fraction), point); distance < bestDistance) {
            best = fraction;
            bestDistance = distance;
        }
    }
    for (int step = 0; step < refinements && length() > 0; ++step) {
        const vec3 tangent = directionOr(at(best + delta) - at(best - delta), vec3(0));
        best = std::clamp(
            best + std::clamp(glm::dot(point - at(best), tangent) / length(), -1.0F / intervals, 1.0F / intervals),
            0.0F, 1.0F);
    }
    return best;
}

vec3 Curve::atSample(float sample) const {
    const float position = sample / samplesPerSpan;
    const size_t span = std::min(static_cast<size_t>(position), points.size() - 2);
    const float chord = glm::distance(points[span], points[span + 1]);
    return hermite(points[span], tangents[span] * chord, points[span + 1], tangents[span + 1] * chord,
                   position - static_cast<float>(span));
}

} // namespace sinew
