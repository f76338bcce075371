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
constexpr unsigned maxRowSample = 12;     // Fish that are looked at in one row.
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

Schools::Mates Schools::matesOf(const Fish& fish, unsigned turn) const {
    const Sums& school = sums[fish.school];
    if (school.count < 2)
        return {};
    const double mates = school.count - 1;
    return {vec3((school.position - glm::dvec3(fish.position)) / mates) - fish.position,
            vec3((school.velocity - glm::dvec3(fish.velocity)) / mates), separation(fish, turn)};
}

unsigned Schools::cellOf(vec3 position) const {
    const auto along = [](float metres) {
        const float cell = std::floor(metres / separationDistance);
        return std::abs(cell) < maxCellCoordinate ? static_cast<unsigned>(static_cast<int>(cell)) : 0;
    };
    return (along(position.x) + side * (along(position.z) + side * along(position.y))) & (cells - 1);
}

vec3 Schools::separation(const Fish& fish, unsigned turn) const {
    struct Sampled {
        unsigned place;
        unsigned standsFor; // How many fish of its row.
    };
    std::array<Sampled, size_t{rowCells} * rowCells * maxRowSample> near;
    size_t found = 0;
    const unsigned corner = cellOf(fish.position) - 1 - side - side * side;
    for (unsigned row = 0; row < rowCells * rowCells; ++row) {
        const unsigned cell = (corner + side * (row % rowCells + side * (row / rowCells))) & (cells - 1);
        const unsigned end = starts[cell + rowCells];
        const unsigned stride = (end - starts[cell] + maxRowSample - 1) / maxRowSample;
        for (unsigned next = starts[cell] + (stride > 1 ? turn % stride : 0); next < end; next += stride) {
            const unsigned place = next < count ? next : next - count;
            const vec3 gap = fish.position - sorted[place].position;
            near[found] = {place, stride}; // Kept or overwritten, since a branch here could not be predicted.
            found += glm::dot(gap, gap) < square(separationDistance) ? 1 : 0;
        }
    }

    vec3 apart(0);
    for (const Sampled& sampled : std::span(near).first(found)) {
        const Entry& mate = sorted[sampled.place];
        if (mate.school != fish.school || mate.index == fish.index)
            continue;
        const vec3 gap = fish.position - mate.position;
        const vec3 away = directionOr(gap, mate.index < fish.index ? leftAxis : -leftAxis);
        apart += (away - gap * (1 / separationDistance)) * static_cast<float>(sampled.standsFor);
    }
    return apart;
}

} // namespace sinew
