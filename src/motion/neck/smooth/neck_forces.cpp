#include "motion/neck/smooth/neck_forces.h"

#include <bitset>

// In doubles, since a taut neck gives a hundred thousand times less along itself than across.
namespace sinew {
namespace {

using RowSet = std::bitset<mostRows>;
using Sides = std::array<glm::dvec2, mostRows>; // For each row's wish, and for a unit of stretch.

constexpr double contactGive = 4e-6; // Keeps the system solvable when two contacts say one thing.

// Turns the sides of the held rows into forces. Elimination needs no pivoting, since the matrix is positive definite.
void eliminate(const Wishes& wishes, const Response& response, RowSet held, Sides& sides) {
    std::array<std::array<double, mostRows>, mostRows> upper;
    std::array<int, mostRows> rowAt;
    int size = 0;
    for (int row = 0; row < wishes.rows; ++row) {
        if (held[row])
            rowAt[size++] = row;
        else
            sides[row] = {0, 0};
    }
    for (int i = 0; i < size; ++i) {
        for (int j = i; j < size; ++j)
            upper[i][j] = response.give[rowAt[i]][rowAt[j]];
        upper[i][i] += i < tipRows ? wishes.tipGive : contactGive;
        for (int above = 0; above < i; ++above) {
            const double factor = upper[above][i] * upper[above][above];
            sides[rowAt[i]] -= factor * sides[rowAt[above]];
            for (int j = i; j < size; ++j)
                upper[i][j] -= factor * upper[above][j];
        }
        upper[i][i] = 1 / std::max(upper[i][i], 1e-8); // Only its reciprocal is needed from here on.
    }
    for (int i = size - 1; i >= 0; --i) {
        for (int j = i + 1; j < size; ++j)
            sides[rowAt[i]] -= upper[i][j] * sides[rowAt[j]];
        sides[rowAt[i]] *= upper[i][i];
    }
}

// The same for the tip's rows alone, by cofactors.
void invertTip(const Wishes& wishes, const Response& response, Sides& sides) {
    const auto& give = response.give;
    const glm::dvec3 x(double{give[0][0]} + wishes.tipGive, give[0][1], give[0][2]);
    const glm::dvec3 y(give[0][1], double{give[1][1]} + wishes.tipGive, give[1][2]);
    const glm::dvec3 z(give[0][2], give[1][2], double{give[2][2]} + wishes.tipGive);
    const std::array cofactors{glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)};
    const double scale = 1 / std::max(glm::dot(x, cofactors[0]), 1e-30);
    const std::array given{sides[0], sides[1], sides[2]};
    for (int row = 0; row < tipRows; ++row)
        sides[row] = (cofactors[row].x * given[0] + cofactors[row].y * given[1] + cofactors[row].z * given[2]) * scale;
}

// With the rows of `held` as equations, and no force on the others.
Forces solveHeld(const Wishes& wishes, const Response& response, RowSet held) {
    Sides sides;
    for (int row = 0; row < wishes.rows; ++row)
        sides[row] = {wishes.move[row] - response.drift[row], wishes.byStretch[row]};
    if (wishes.rows == tipRows)
        invertTip(wishes, response, sides);
    else
        eliminate(wishes, response, held, sides);

    glm::dvec2 tension(-wishes.stretchForce, 1e-12);
    for (int row = 0; row < wishes.rows; ++row)
        tension += sides[row] * double{wishes.byStretch[row]};
    Forces forces;
    if (tension.x > 0 || wishes.leastStretch < 0)
        forces.stretch =
            static_cast<float>(std::clamp<double>(tension.x / tension.y, wishes.leastStretch, wishes.mostStretch));
    for (int row = 0; row < wishes.rows; ++row)
        forces.force[row] = static_cast<float>(sides[row].x - forces.stretch * sides[row].y);
    return forces;
}

// A held contact that pulls or, without one, a free contact that is left furthest inside; -1 if there is neither.
int rowToSwitch(const Wishes& wishes, const Response& response, RowSet held, const Forces& forces) {
    const float* weakest = std::min_element(&forces.force[tipRows], forces.force.data() + wishes.rows);
    if (*weakest < 0)
        return static_cast<int>(weakest - forces.force.data());
    int worst = -1;
    float worstShortfall = 1e-5F;
    for (int row = tipRows; row < wishes.rows; ++row) {
        float shortfall = wishes.move[row] - response.drift[row] - wishes.byStretch[row] * forces.stretch;
        for (int other = 0; other < wishes.rows; ++other)
            shortfall -= response.give[row][other] * forces.force[other];
        if (!held[row] && shortfall > worstShortfall) {
            worst = row;
            worstShortfall = shortfall;
        }
    }
    return worst;
}

} // namespace

Forces solveForces(const Wishes& wishes, const Response& response) {
    RowSet held((1U << tipRows) - 1);
    Forces forces = solveHeld(wishes, response, held);
    for (int round = 0; round < 2 * (wishes.rows - tipRows); ++round) {
        const int row = rowToSwitch(wishes, response, held, forces);
        if (row < 0)
            break;
        forces = solveHeld(wishes, response, held.flip(row));
    }
    return forces;
}

} // namespace sinew
