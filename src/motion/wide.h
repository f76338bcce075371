#pragma once

#include "motion/math.h"

#include <array>
#include <cstring>

// Arithmetic on four bones at once. Each lane gives the same bits as plain floats would.
namespace sinew {

#ifdef __GNUC__
using Four = float __attribute__((vector_size(16)));
#else
using Four = vec4;
#endif

inline Four fourOf(float value) {
    return Four{value, value, value, value};
}

inline Four loadFour(const float* first) {
    Four four;
    std::memcpy(&four, first, sizeof four);
    return four;
}

inline void storeFour(Four four, float* first) {
    std::memcpy(first, &four, sizeof four);
}

inline float sumOf(Four four) {
    return (four[0] + four[2]) + (four[1] + four[3]);
}

inline float largestOf(Four four) {
    return std::max(std::max(four[0], four[2]), std::max(four[1], four[3]));
}

inline Four larger(Four a, Four b) {
#ifdef __GNUC__
    return a > b ? a : b;
#else
    return glm::max(a, b);
#endif
}

struct Wide2 {
    Four x;
    Four y;

    static Wide2 load(const vec2* v) {
        return {Four{v[0].x, v[1].x, v[2].x, v[3].x}, Four{v[0].y, v[1].y, v[2].y, v[3].y}};
    }
    void store(vec2* v) const {
        storeFour(Four{x[0], y[0], x[1], y[1]}, &v[0].x);
        storeFour(Four{x[2], y[2], x[3], y[3]}, &v[2].x);
    }
    [[nodiscard]] vec2 lane(int index) const { return {x[index], y[index]}; }
    [[nodiscard]] Four squared() const { return x * x + y * y; }
    Wide2 operator+(const Wide2& b) const { return {x + b.x, y + b.y}; }
    Wide2 operator-(const Wide2& b) const { return {x - b.x, y - b.y}; }
    Wide2 operator*(Four scale) const { return {x * scale, y * scale}; }
};

struct Wide3 {
    Four x;
    Four y;
    Four z;

    static Wide3 of(vec3 v) { return {fourOf(v.x), fourOf(v.y), fourOf(v.z)}; }
    [[nodiscard]] vec3 lane(int index) const { return {x[index], y[index], z[index]}; }
    [[nodiscard]] vec3 sum() const { return {sumOf(x), sumOf(y), sumOf(z)}; }
    [[nodiscard]] Four dot(const Wide3& b) const { return x * b.x + y * b.y + z * b.z; }
    [[nodiscard]] Wide3 cross(const Wide3& b) const {
        return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
    }
    Wide3 operator+(const Wide3& b) const { return {x + b.x, y + b.y, z + b.z}; }
    Wide3 operator-(const Wide3& b) const { return {x - b.x, y - b.y, z - b.z}; }
    Wide3 operator*(Four scale) const { return {x * scale, y * scale, z * scale}; }
};

struct WideQuat {
    Four w;
    Wide3 axis;

    [[nodiscard]] Wide3 rotate(const Wide3& v) const {
        const Wide3 once = axis.cross(v + v);
        return v + once * w + axis.cross(once);
    }
};

// Vectors stored by component, to be read one or four at a time.
template <size_t Size>
struct Vectors {
    std::array<float, Size> x;
    std::array<float, Size> y;
    std::array<float, Size> z;

    const vec3 operator[](int index) const {
        return {x[index], y[index], z[index]};
    } // Const, so that assigning to it fails.
    [[nodiscard]] Wide3 four(int first) const {
        return {loadFour(&x[first]), loadFour(&y[first]), loadFour(&z[first])};
    }

    void set(int index, vec3 v) {
        x[index] = v.x;
        y[index] = v.y;
        z[index] = v.z;
    }
    void setFour(int first, const Wide3& v) {
        storeFour(v.x, &x[first]);
        storeFour(v.y, &y[first]);
        storeFour(v.z, &z[first]);
    }
};

template <size_t Size>
struct Rotations {
    std::array<float, Size> w;
    Vectors<Size> axes;

    const quat operator[](int index) const { return {w[index], axes[index]}; }
    [[nodiscard]] WideQuat four(int first) const { return {loadFour(&w[first]), axes.four(first)}; }

    void set(int index, quat q) {
        w[index] = q.w;
        axes.set(index, {q.x, q.y, q.z});
    }
    void setFour(int first, const WideQuat& q) {
        storeFour(q.w, &w[first]);
        axes.setFour(first, q.axis);
    }
};

} // namespace sinew
