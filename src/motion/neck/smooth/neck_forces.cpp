#include "motion/neck/smooth/neck_forces.h"

#include <bitset>

// The solves are in doubles, since a taut neck is a hundred thousand times less compliant along itself than across.
namespace sinew {
namespace {

using RowSet = std::bitset<maxConstraintRows>;

// Two right-hand sides, solved together: x is the residual less the drift, and y is b.
using RightSides = std::array<glm::dvec2, maxConstraintRows>;

// Chain lengths for a unit of force. It keeps the system regular when two contacts duplicate each other.
constexpr double contactCompliance = 4e-6;
constexpr double minPivot = 1e-8;         // Rounding in the float matrix can make a pivot zero or negative.
constexpr float contactTolerance = 1e-5F; // Chain lengths of violation below which a contact stays inactive.

// Gaussian elimination on the active rows, which replaces their sides with the solutions and the others with zero. It
// needs no pivoting, since the matrix is positive definite.
void eliminate(const Constraints& constraints, const ConstraintResponse& response, RowSet active, RightSides& sides) {
    std::array<std::array<double, maxConstraintRows>, maxConstraintRows> upper;
    std::array<int, maxConstraintRows> rowAt;
    int size = 0;
    for (int row = 0; row < constraints.rows; ++row) {
        if (active[row])
            rowAt[size++] = row;
        else
            sides[row] = {0, 0};
    }
    for (int i = 0; i < size; ++i) {
        for (int j = i; j < size; ++j)
            upper[i][j] = response.give[rowAt[i]][rowAt[j]];
        upper[i][i] += i < tipRows ? constraints.tipGive : contactCompliance;
        for (int above = 0; above < i; ++above) {
            const double factor = upper[above][i] * upper[above][above];
            sides[rowAt[i]] -= factor * sides[rowAt[above]];
            for (int j = i; j < size; ++j)
                upper[i][j] -= factor * upper[above][j];
        }
        upper[i][i] = 1 / std::max(upper[i][i], minPivot); // Only its reciprocal is needed from here on.
    }
    for (int i = size - 1; i >= 0; --i) {
        for (int j = i + 1; j < size; ++j)
            sides[rowAt[i]] -= upper[i][j] * sides[rowAt[j]];
        sides[rowAt[i]] *= upper[i][i];
    }
}

// The same when there are only the tip's three rows, by Cramer's rule.
void invertTip(const Constraints& constraints, const ConstraintResponse& response, RightSides& sides) {
    const auto& matrix = response.give;
    const glm::dvec3 x(double{matrix[0][0]} + constraints.tipGive, matrix[0][1], matrix[0][2]);
    const glm::dvec3 y(matrix[0][1], double{matrix[1][1]} + constraints.tipGive, matrix[1][2]);
    const glm::dvec3 z(matrix[0][2], matrix[1][2], double{matrix[2][2]} + constraints.tipGive);
    const std::array cofactors{glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)};
    const double scale = 1 / std::max(glm::dot(x, cofactors[0]), 1e-30);
    const std::array given{sides[0], sides[1], sides[2]};
    for (int row = 0; row < tipRows; ++row)
        sides[row] = (cofactors[row].x * given[0] + cofactors[row].y * given[1] + cofactors[row].z * given[2]) * scale;
}

// Treats the active rows as equalities, with no force on the others. The forces are then linear in the change of
// stretch, L = x - y ds, where x and y are the two solutions. The cost of stretch is linear too, so the best ds is the
// one at which the tension b . L equals S, clamped to its bounds.
ConstraintForces solveActive(const Constraints& constraints, const ConstraintResponse& response, RowSet active) {
    RightSides sides;
    for (int row = 0; row < constraints.rows; ++row)
        sides[row] = {constraints.move[row] - response.drift[row], constraints.byStretch[row]};
    if (constraints.rows == tipRows)
        invertTip(constraints, response, sides);
    else
        eliminate(constraints, response, active, sides);

    // x is the tension in excess of S at ds = 0, and y is how fast it falls with ds.
    glm::dvec2 tension(-constraints.stretchForce, 1e-12);
    for (int row = 0; row < constraints.rows; ++row)
        tension += sides[row] * double{constraints.byStretch[row]};
    ConstraintForces forces;
    if (tension.x > 0 || constraints.leastStretch < 0)
        forces.stretch = static_cast<float>(
            std::clamp<double>(tension.x / tension.y, constraints.leastStretch, constraints.mostStretch));
    for (int row = 0; row < constraints.rows; ++row)
        forces.force[row] = static_cast<float>(sides[row].x - forces.stretch * sides[row].y);
    return forces;
}

// The active contact that pulls hardest or, if none pulls, the inactive one that is most violated; -1 if there is
// neither.
int rowToSwitch(const Constraints& constraints, const ConstraintResponse& response, RowSet active,
                const ConstraintForces& forces) {
    const float* weakest = std::min_element(&forces.force[tipRows], forces.force.data() + constraints.rows);
    if (*weakest < 0)
        return static_cast<int>(weakest - forces.force.data());
    int worst = -1;
    float worstViolation = contactTolerance;
    for (int row = tipRows; row < constraints.rows; ++row) {
        float violation = constraints.move[row] - response.drift[row] - constraints.byStretch[row] * forces.stretch;
        for (int other = 0; other < constraints.rows; ++other)
            violation -= response.give[row][other] * forces.force[other];
        if (!active[row] && violation > worstViolation) {
            worst = row;
            worstViolation = violation;
        }
    }
    return worst;
}

} // namespace

ConstraintForces solveForces(const Constraints& constraints, const ConstraintResponse& response) {
    RowSet active((1U << tipRows) - 1);
    ConstraintForces forces = solveActive(constraints, response, active);
    for (int round = 0; round < 2 * (constraints.rows - tipRows); ++round) {
        const int row = rowToSwitch(constraints, response, active, forces);
        if (row < 0)
            break;
        forces = solveActive(constraints, response, active.flip(row));
    }
    return forces;
}

} // namespace sinew
