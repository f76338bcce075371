#pragma once

#include "motion/core/math.h"

#include <vector>

namespace sinew {

// The cubic from `from` to `to` that leaves and arrives with the given derivatives by t.
template <class Value>
Value hermite(Value from, Value leaving, Value to, Value arriving, float t) {
    const float s = 1 - t;
    return from * (s * s * (1 + 2 * t)) + leaving * (s * s * t) + to * (t * t * (1 + 2 * s)) + arriving * (-t * t * s);
}

// A smooth curve through its points, measured by arc length. Repeated points count once.
class Curve {
public:
    Curve() : Curve({vec3(0)}) {}
    explicit Curve(std::vector<vec3> through, bool closed = false); // One point or more.

    [[nodiscard]] float length() const { return distances.back(); }

    // The point at `fraction` of the length, which is clamped to 0..1.
    [[nodiscard]] vec3 at(float fraction) const;

    // The fraction at which it passes nearest to a point.
    [[nodiscard]] float nearest(vec3 point) const;

private:
    [[nodiscard]] vec3 atSample(float sample) const;

    std::vector<vec3> points;
    std::vector<vec3> tangents;   // Derivatives by chord length.
    std::vector<float> distances; // Arc length at each sample.
};

} // namespace sinew
