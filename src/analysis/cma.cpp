#include "analysis/cma.h"

#include <numeric>

// The rates are the defaults of Hansen's "The CMA Evolution Strategy: A Tutorial". A Cholesky factor stands in for the
// covariance's square root.
namespace sinew {

CmaSearch::CmaSearch(Point start, double firstStep, std::uint64_t seed)
    : size(start.size()), random{seed}, mean(std::move(start)), step(firstStep), covariance(size, Point(size)),
      stepPath(size), shapePath(size) {
    const size_t parents = 3 + static_cast<size_t>(1.5 * std::log(size));
    for (size_t rank = 1; rank <= parents; ++rank)
        weights.push_back(std::log((static_cast<double>(parents) + 0.5) / static_cast<double>(rank)));
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= sum;
    effectiveCount = 1 / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    for (size_t axis = 0; axis < size; ++axis)
        covariance[axis][axis] = 1;
    factor = covariance;
    draws = shaped = points = std::vector(2 * parents, Point(size));
}

// The Box-Muller transform.
double CmaSearch::normal() {
    const double radius = std::sqrt(-2 * std::log(1.0 - random.uniform()));
    return radius * std::cos(2.0 * pi * random.uniform());
}

const std::vector<CmaSearch::Point>& CmaSearch::ask() {
    for (size_t child = 0; child < points.size(); ++child) {
        std::ranges::generate(draws[child], [&] { return normal(); });
        for (size_t axis = 0; axis < size; ++axis) {
            shaped[child][axis] =
                std::inner_product(factor[axis].begin(), factor[axis].end(), draws[child].begin(), 0.0);
            points[child][axis] = mean[axis] + step * shaped[child][axis];
        }
    }
    return points;
}

void CmaSearch::tell(const std::vector<double>& scores) {
    std::vector<size_t> ranked(scores.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, {}, [&](size_t child) { return scores[child]; });
    const auto weighted = [&](auto&& valueOf) {
        double sum = 0;
        for (size_t rank = 0; rank < weights.size(); ++rank)
            sum += weights[rank] * valueOf(ranked[rank]);
        return sum;
    };

    const auto n = static_cast<double>(size);
    const double mu = effectiveCount;
    const double stepRate = (mu + 2) / (n + mu + 5);
    const double shapeRate = (4 + mu / n) / (n + 4 + 2 * mu / n);
    const double rankOne = 2 / ((n + 1.3) * (n + 1.3) + mu);
    const double rankMu = std::min(1 - rankOne, 2 * (mu - 2 + 1 / mu) / ((n + 2) * (n + 2) + mu));
    for (size_t axis = 0; axis < size; ++axis) {
        const double move = weighted([&](size_t child) { return shaped[child][axis]; });
        mean[axis] += step * move;
        shapePath[axis] = (1 - shapeRate) * shapePath[axis] + std::sqrt(shapeRate * (2 - shapeRate) * mu) * move;
        stepPath[axis] =
            (1 - stepRate) * stepPath[axis] +
            std::sqrt(stepRate * (2 - stepRate) * mu) * weighted([&](size_t child) { return draws[child][axis]; });
    }
    for (size_t row = 0; row < size; ++row)
        for (size_t column = 0; column < size; ++column)
            covariance[row][column] =
                (1 - rankOne - rankMu) * covariance[row][column] + rankOne * shapePath[row] * shapePath[column] +
                rankMu * weighted([&](size_t child) { return shaped[child][row] * shaped[child][column]; });
    const double expectedLength = std::sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
    const double pathLength = std::sqrt(std::inner_product(stepPath.begin(), stepPath.end(), stepPath.begin(), 0.0));
    const double damping = 1 + stepRate + 2 * std::max(0.0, std::sqrt((mu - 1) / (n + 1)) - 1);
    step *= std::exp(stepRate / damping * (pathLength / expectedLength - 1));
    factorise();
}

// The Cholesky decomposition.
void CmaSearch::factorise() {
    for (size_t row = 0; row < size; ++row) {
        for (size_t column = 0; column <= row; ++column) {
            double rest = covariance[row][column];
            for (size_t earlier = 0; earlier < column; ++earlier)
                rest -= factor[row][earlier] * factor[column][earlier];
            factor[row][column] = row == column ? std::sqrt(std::max(rest, 1e-20)) : rest / factor[column][column];
        }
    }
}

double CmaSearch::spread() const {
    double largest = 0;
    for (size_t axis = 0; axis < size; ++axis)
        largest = std::max(largest, covariance[axis][axis]);
    return step * std::sqrt(largest);
}

} // namespace sinew
