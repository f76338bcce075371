#pragma once

#include "hunt/random.h"

#include <vector>

namespace sinew {

// The covariance matrix adaptation evolution strategy (CMA-ES). It minimises without gradients, from the ranks of its
// samples alone, and learns how the axes are correlated.
class CmaSearch {
public:
    using Point = std::vector<double>;

    CmaSearch(Point start, double firstStep, std::uint64_t seed);

    // A generation of points to score, lower being better. They are not bounded.
    const std::vector<Point>& ask();
    void tell(const std::vector<double>& scores);

    [[nodiscard]] const Point& centre() const { return mean; }
    [[nodiscard]] double spread() const; // The largest standard deviation along an axis.

private:
    double normal();
    void factorise();

    size_t size;
    Random random;
    Point mean;
    double step;                 // The step size, sigma.
    std::vector<double> weights; // For recombining the better half of a generation.
    double effectiveCount = 0;   // The variance-effective selection mass, mu_eff.
    std::vector<Point> covariance;
    std::vector<Point> factor; // Lower triangular; times its transpose, it is the covariance.
    Point stepPath;            // The evolution path of the step size.
    Point shapePath;           // The evolution path of the covariance.
    std::vector<Point> draws;  // Standard normal samples.
    std::vector<Point> shaped; // The draws times the factor.
    std::vector<Point> points; // Those times the step size, plus the mean.
};

} // namespace sinew
