#include "motion/neck/smooth/neck_forces.h"

#include <bitset>

// The tip's three rows are always active, so they are eliminated once. What is left is a system of the contacts alone,
// in which the active set changes. The solves are in doubles, since a taut neck is a hundred thousand times less
// compliant along itself than across.
//
// Each solve has two right-hand sides: x is the residual less the drift, and y is b. The forces are then linear in the
// change of stretch, L = x - y ds. The cost of stretch is linear too, so the best ds is the one at which the tension
// b . L equals S, clamped to its bounds.
namespace sinew {
namespace {

using glm::dvec2;
using glm::dvec3;

template <class Value>
using PerContact = std::array<Value, Contacts::capacity>;

// Chain lengths for a unit of force. It keeps the system regular when two contacts duplicate each other.
constexpr double contactCompliance = 2e-7;
constexpr double minPivot = 1e-8;         // Rounding in the float matrix can make a pivot zero or negative.
constexpr double contactTolerance = 1e-5; // Chain lengths of violation below which a contact stays inactive.

dvec3 tipPart(const PerRow& row) {
    return {row[0], row[1], row[2]};
}

// The tip's rows, solved with no force on any contact.
struct TipSolution {
    TipSolution(const Constraints& constraints, const ConstraintResponse& response) {
        std::array rows{tipPart(response.give[0]), tipPart(response.give[1]), tipPart(response.give[2])};
        for (int row = 0; row < tipRows; ++row)
            rows[row][row] += constraints.tipGive;
        cofactors = {glm::cross(rows[1], rows[2]), glm::cross(rows[2], rows[0]), glm::cross(rows[0], rows[1])};
        scale = 1 / std::max(glm::dot(rows[0], cofactors[0]), 1e-30);
        const dvec3 byStretch = tipPart(constraints.byStretch);
        x = solve(tipPart(constraints.move) - tipPart(response.drift));
        y = solve(byStretch);
        tension = {glm::dot(x, byStretch) - constraints.stretchForce, glm::dot(y, byStretch) + 1e-12};
    }

    // By Cramer's rule.
    [[nodiscard]] dvec3 solve(dvec3 side) const {
        return (cofactors[0] * side.x + cofactors[1] * side.y + cofactors[2] * side.z) * scale;
    }

    std::array<dvec3, tipRows> cofactors;
    double scale;
    dvec3 x;
    dvec3 y;
    dvec2 tension; // In excess of S at ds = 0, and how fast it falls with ds.
};

double bestStretch(const Constraints& constraints, dvec2 tension) {
    return tension.x > 0 || constraints.leastStretch < 0
               ? std::clamp<double>(tension.x / tension.y, constraints.leastStretch, constraints.mostStretch)
               : 0;
}

// The contacts' rows, with the tip held by its own.
class ContactSystem {
public:
    ContactSystem(const Constraints& given, const ConstraintResponse& response, const TipSolution& tip)
        : constraints(given), tipTension(tip.tension), count(given.rows - tipRows) {
        for (int i = 0; i < count; ++i) {
            const int row = tipRows + i;
            const dvec3 withTip = tipPart(response.give[row]);
            reactions[i] = tip.solve(withTip);
            sides[i] = {constraints.move[row] - response.drift[row] - glm::dot(withTip, tip.x),
                        constraints.byStretch[row] - glm::dot(withTip, tip.y)};
            for (int j = 0; j <= i; ++j)
                matrix[i][j] = matrix[j][i] = response.give[row][tipRows + j] - glm::dot(withTip, reactions[j]);
            matrix[i][i] += contactCompliance;
            forces[i] = 0;
        }
    }

    // Switches the active contact that pulls hardest or, if none pulls, the inactive one that is most violated. Returns
    // whether there was either.
    bool improve(double& stretch) {
        int chosen = static_cast<int>(std::min_element(forces.begin(), forces.begin() + count) - forces.begin());
        if (forces[chosen] >= 0)
            chosen = mostViolated(stretch);
        if (chosen >= 0) {
            active.flip(chosen);
            stretch = solveActive();
        }
        return chosen >= 0;
    }

    PerContact<double> forces;
    PerContact<dvec3> reactions; // By how much a unit of each contact's force lessens the tip's.

private:
    [[nodiscard]] int mostViolated(double stretch) const {
        int worst = -1;
        double worstViolation = contactTolerance;
        for (int i = 0; i < count; ++i) {
            double violation = sides[i].x - sides[i].y * stretch;
            for (int j = 0; j < count; ++j)
                violation -= matrix[i][j] * forces[j];
            if (!active[i] && violation > worstViolation) {
                worst = i;
                worstViolation = violation;
            }
        }
        return worst;
    }

    // Gaussian elimination on the active rows, which needs no pivoting since the matrix is positive definite. Returns
    // ds.
    double solveActive() {
        PerContact<int> at;
        int size = 0;
        for (int i = 0; i < count; ++i) {
            forces[i] = 0;
            if (active[i])
                at[size++] = i;
        }
        PerContact<PerContact<double>> upper;
        PerContact<dvec2> solved;
        for (int i = 0; i < size; ++i) {
            solved[i] = sides[at[i]];
            for (int j = i; j < size; ++j)
                upper[i][j] = matrix[at[i]][at[j]];
            for (int above = 0; above < i; ++above) {
                const double factor = upper[above][i] * upper[above][above];
                solved[i] -= factor * solved[above];
                for (int j = i; j < size; ++j)
                    upper[i][j] -= factor * upper[above][j];
            }
            upper[i][i] = 1 / std::max(upper[i][i], minPivot); // Only its reciprocal is needed from here on.
        }
        dvec2 tension = tipTension;
        for (int i = size - 1; i >= 0; --i) {
            for (int j = i + 1; j < size; ++j)
                solved[i] -= upper[i][j] * solved[j];
            solved[i] *= upper[i][i];
            tension += solved[i] * sides[at[i]].y;
        }
        const double stretch = bestStretch(constraints, tension);
        for (int i = 0; i < size; ++i)
            forces[at[i]] = solved[i].x - solved[i].y * stretch;
        return stretch;
    }

    const Constraints& constraints;
    dvec2 tipTension;
    int count;
    std::bitset<Contacts::capacity> active;
    PerContact<PerContact<double>> matrix;
    PerContact<dvec2> sides;
};

} // namespace

ConstraintForces solveForces(const Constraints& constraints, const ConstraintResponse& response) {
    const TipSolution tip(constraints, response);
    double stretch = bestStretch(constraints, tip.tension);
    dvec3 pull = tip.x;
    ConstraintForces forces;
    if (const int count = constraints.rows - tipRows; count > 0) {
        ContactSystem contacts(constraints, response, tip);
        int switchesLeft = 3 * count;
        while (switchesLeft > 0 && contacts.improve(stretch))
            --switchesLeft;
        for (int index = 0; index < count; ++index) {
            forces.force[tipRows + index] = static_cast<float>(contacts.forces[index]);
            pull -= contacts.reactions[index] * contacts.forces[index];
        }
    }
    forces.stretch = static_cast<float>(stretch);
    for (int row = 0; row < tipRows; ++row)
        forces.force[row] = static_cast<float>(pull[row] - tip.y[row] * stretch);
    return forces;
}

} // namespace sinew
