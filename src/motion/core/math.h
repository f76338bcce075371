#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace sinew {

using glm::mat3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr float pi = 3.14159265358979F;

// Actor space, in which every solver works, is glTF's: metres, with these axes.
inline const vec3 leftAxis{1, 0, 0};
inline const vec3 upAxis{0, 1, 0};
inline const vec3 forwardAxis{0, 0, 1};
inline const quat noRotation{1, 0, 0, 0};

inline float square(float x) {
    return x * x;
}

inline bool isFinite(vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

template <class Vector>
inline Vector directionOr(Vector v, Vector fallback) {
    const float length = glm::length(v);
    return length > 1e-9F ? v / length : fallback;
}

template <class Vector>
inline Vector clampLength(Vector v, float longest) {
    const float length = glm::length(v);
    return length > longest ? v * (longest / length) : v;
}

// The part of `v` at right angles to the unit vector `axis`.
template <class Vector>
inline Vector across(Vector v, Vector axis) {
    return v - axis * glm::dot(v, axis);
}

// 0 to 1 with zero slope at both ends; held outside them.
inline float ease(float t) {
    return glm::smoothstep(0.0F, 1.0F, t);
}

// The value at `fraction`, 0 to 1, of a line through one or more evenly spaced values.
float sampleEvenly(std::span<const float> values, float fraction);

// max(0, x) with the corner rounded over `width` either side of zero.
float softPositive(float x, float width);

// `x` up to `limit - zone`, and from there approaching `limit` with no kink.
float softLimit(float x, float limit, float zone);

// Leaves `v` alone up to half of `longest`, and never lets it pass `longest`.
vec3 softLimitLength(vec3 v, float longest);

vec3 anyPerpendicular(vec3 unit);

// Radians, exact for tiny angles too. Zero if either vector is.
float angleBetween(vec3 a, vec3 b);

// Radians about the unit vector `axis` that take `from` to `to`; both are at right angles to it.
float signedAngle(vec3 from, vec3 to, vec3 axis);

// A rotation vector points along the axis, and its length is the angle in radians.
quat fromRotationVector(vec3 v);
vec3 toRotationVector(quat q);

// The shortest rotation between two directions of any length.
quat rotationBetween(vec3 from, vec3 to);

// Takes +Z to `forward` and +Y as near to `up` as that allows.
quat lookRotation(vec3 forward, vec3 up);

// Takes the short way round, and returns a unit quaternion.
quat blendRotations(quat a, quat b, float share);

} // namespace sinew
