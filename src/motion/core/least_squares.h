#pragma once

#include "motion/core/wide.h"

namespace sinew {

// Eight numbers, in two SIMD vectors.
struct Vector8 {
    Four low{};
    Four high{};

    float operator[](int index) const { return index < 4 ? low[index] : high[index - 4]; }
    void set(int index, float value) { (index < 4 ? low : high)[index % 4] = value; }
    Vector8 operator+(const Vector8& b) const { return {low + b.low, high + b.high}; }
    Vector8 operator*(const Vector8& b) const { return {low * b.low, high * b.high}; }
    Vector8 operator*(float scale) const { return {low * scale, high * scale}; }
};

// One damped least-squares step in eight unknowns: the x that minimises sum((gradient . x - error)^2) + damping |x|^2
// over the rows that were added. It solves the normal equations by Gauss-Jordan elimination, which needs no pivoting
// since they are positive definite. The loops are unrolled so that each lane's index is a constant.
class LeastSquares {
public:
    void addRow(const Vector8& gradient, float error) {
#pragma GCC unroll 8
        for (int column = 0; column < unknowns; ++column)
            columns[column] = columns[column] + gradient * gradient[column];
        columns.back() = columns.back() + gradient * error;
        squaredError += error * error;
    }

    [[nodiscard]] float error() const {
        return std::sqrt(squaredError);
    }

    // `damping` must be above 0. It uses up the rows.
    [[nodiscard]] Vector8 solve(float damping) {
        std::array<float, unknowns> inverses{};
#pragma GCC unroll 8
        for (int pivot = 0; pivot < unknowns; ++pivot) {
            inverses[pivot] = 1 / (columns[pivot][pivot] + damping);
            Vector8 factors = columns[pivot] * -inverses[pivot];
            factors.set(pivot, 0);
#pragma GCC unroll 8
            for (int column = pivot + 1; column <= unknowns; ++column)
                columns[column] = columns[column] + factors * columns[column][pivot];
        }
        return columns.back() * Vector8{loadFour(inverses.data()), loadFour(&inverses[4])};
    }

private:
    static constexpr int unknowns = 8;

    std::array<Vector8, unknowns + 1> columns; // Of the normal matrix, and then the right-hand side.
    float squaredError = 0;
};

} // namespace sinew
