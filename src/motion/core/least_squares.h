#pragma once

#include <array>
#include <cmath>

namespace sinew {

// One damped least-squares step in N unknowns: the x that minimises sum((gradient . x - error)^2) + damping |x|^2 over
// the rows that were added. It solves the normal equations by elimination, which needs no pivoting since they are
// positive definite.
template <size_t N>
class LeastSquares {
public:
    using Vector = std::array<float, N>;

    void addRow(const Vector& gradient, float error) {
        for (size_t row = 0; row < N; ++row)
            addScaled(normal[row], gradient[row], gradient);
        addScaled(right, error, gradient);
        squaredError += error * error;
    }

    [[nodiscard]] float error() const { return std::sqrt(squaredError); }

    // `damping` must be above 0. It uses up the rows.
    [[nodiscard]] Vector solve(float damping) && {
        for (size_t row = 0; row < N; ++row)
            normal[row][row] += damping;
        Vector inverses;
        for (size_t pivot = 0; pivot < N; ++pivot) {
            inverses[pivot] = 1 / normal[pivot][pivot];
            const Vector pivotRow = normal[pivot];
            for (size_t row = pivot + 1; row < N; ++row) {
                const float factor = -pivotRow[row] * inverses[pivot];
                addScaled(normal[row], factor, pivotRow);
                right[row] += factor * right[pivot];
            }
        }
        for (size_t row = N; row-- > 0;) {
            for (size_t column = N - 1; column > row; --column)
                right[row] -= normal[row][column] * right[column];
            right[row] *= inverses[row];
        }
        return right;
    }

private:
    static void addScaled(Vector& sum, float factor, const Vector& vector) {
        for (size_t index = 0; index < N; ++index)
            sum[index] += factor * vector[index];
    }

    std::array<Vector, N> normal{};
    Vector right{};
    float squaredError = 0;
};

} // namespace sinew
