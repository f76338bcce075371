#pragma once

#include "motion/core/math.h"

#include <vector>

namespace sinew {

// The cubic Hermite spline from `from` at t = 0 to `to` at t = 1, with the derivatives `leaving` and `arriving` there.
template <class Value>
Value hermite(Value from, Value leaving, Value to, Value arriving, float t) {
    const float s = 1 - t;
    return from * (s * s * (1 + 2 * t)) + leaving * (s * s * t) + to * (t * t * (1 + 2 * s)) + arriving * (-t * t * s);
}

// A cubic spline through its points, parameterised by arc length. A point that repeats the one before it is dropped.
class Curve {
public:
    Curve() : Curve({vec3(0)}) {}
    explicit Curve(std::vector<vec3> through, bool closed = false); // One point or more.

    [[nodiscard]] float length() const { return distances.back(); }

    // The point at `fraction` of the length, which is clamped to 0..1.
    [[nodiscard]] vec3 at(float fraction) const;

    // The fraction of the length at which it passes nearest to `point`; 0 for a curve of no length.
    [[nodiscard]] float nearest(vec3 point) const;

private:
    [[nodiscard]] vec3 atSample(float sample) const;

    std::vector<vec3> points;
    std::vector<vec3> tangents;   // At each point: the derivative with respect to chord length.
    std::vector<float> distances; // The arc length from the start to each sample.
};

} // namespace sinew
