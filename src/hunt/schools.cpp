#include "hunt/schools.h"

#include <array>
#include <bit>
#include <numeric>

// Fish are sorted into a grid of cells as wide as the separation distance, so all of a fish's neighbours are in the
// nine rows of three cells around it. The grid wraps round, and so covers any space with a few cells for each fish.
namespace sinew {
namespace {

constexpr unsigned rowCells = 3;
constexpr size_t minCells = 32; // Enough that no two of the 27 cells round a fish are the same.
constexpr size_t cellsPerFish = 4;
constexpr unsigned searchBudget = 48;     // The most fish that one looks at in a tick, on average.
constexpr float maxCellCoordinate = 1e9F; // It fits an int.

} // namespace

Schools::Schools(size_t schoolCount, size_t maxFish)
    : sums(schoolCount), added(maxFish), sorted(maxFish),
      cells(static_cast<unsigned>(std::bit_ceil(std::max(minCells, cellsPerFish * maxFish)))) {
    while ((side + 1) * (side + 1) * (side + 1) <= cells)
        ++side;
    starts.resize(cells + rowCells);
}

void Schools::clear() {
    count = 0;
    std::ranges::fill(sums, Sums{});
}

void Schools::add(const Fish& fish) {
    Sums& school = sums[fish.school];
    school.position += glm::dvec3(fish.position);
    school.velocity += glm::dvec3(fish.velocity);
    ++school.count;
    added[count++] = {fish.position, fish.school, fish.index, cellOf(fish.position)};
}

// A counting sort. A row that runs past the last cell goes on at the first, with its places raised by `count`.
void Schools::sort() {
    std::ranges::fill(starts, 0U);
    for (const Entry& entry : std::span(added).first(count))
        ++starts[entry.cell];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Entry& entry : std::span(added).first(count))
        sorted[--starts[entry.cell]] = entry;
    for (unsigned cell = 0; cell < rowCells; ++cell)
        starts[cells + cell] = count + starts[cell];
}

Schools::Mates Schools::matesOf(const Fish& fish) const {
    const Sums& school = sums[fish.school];
    if (school.count < 2)
        return {};
    const double mates = school.count - 1;
    return {vec3((school.position - glm::dvec3(fish.position)) / mates) - fish.position,
            vec3((school.velocity - glm::dvec3(fish.velocity)) / mates)};
}

unsigned Schools::cellOf(vec3 position) const {
    const auto along = [](float metres) {
        const float cell = std::floor(metres / separationDistance);
        return std::abs(cell) < maxCellCoordinate ? static_cast<unsigned>(static_cast<int>(cell)) : 0;
    };
    return (along(position.x) + side * (along(position.z) + side * along(position.y))) & (cells - 1);
}

std::optional<vec3> Schools::separation(const Fish& fish, unsigned tick) const {
    std::array<unsigned, size_t{rowCells} * rowCells> rows{}; // The first cell of each.
    unsigned candidates = 0;
    const unsigned corner = cellOf(fish.position) - 1 - side - side * side;
    for (unsigned row = 0; row < rows.size(); ++row) {
        rows[row] = (corner + side * (row % rowCells + side * (row / rowCells))) & (cells - 1);
        candidates += starts[rows[row] + rowCells] - starts[rows[row]];
    }
    // Powers of two divide each other, so a fish whose crowd comes and goes still gets its turn.
    const unsigned period = std::bit_ceil((candidates + searchBudget - 1) / searchBudget);
    if (((tick + static_cast<unsigned>(fish.index)) & (period - 1)) != 0)
        return std::nullopt;

    vec3 apart(0);
    for (const unsigned cell : rows) {
        for (unsigned place = starts[cell]; place < starts[cell + rowCells]; ++place) {
            const Entry& mate = sorted[place < count ? place : place - count];
            const vec3 gap = fish.position - mate.position;
            if (glm::dot(gap, gap) < square(separationDistance) && mate.school == fish.school &&
                mate.index != fish.index)
                apart += directionOr(gap, mate.index < fish.index ? leftAxis : -leftAxis) - gap / separationDistance;
        }
    }
    return apart;
}

} // namespace sinew
