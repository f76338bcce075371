#pragma once

#include "hunt/random.h"

#include <vector>

namespace sinew {

// Covariance matrix adaptation: a search that needs only the ranks of its tries, and learns how its axes go together.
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
    double step;
    std::vector<double> weights; // Of the better half.
    double effectiveCount = 0;
    std::vector<Point> covariance;
    std::vector<Point> factor; // Lower triangular; times its transpose, it is the covariance.
    Point stepPath;
    Point shapePath;
    std::vector<Point> draws;  // Standard normal,
    std::vector<Point> shaped; // then times the factor,
    std::vector<Point> points; // then about the mean.
};

} // namespace sinew
