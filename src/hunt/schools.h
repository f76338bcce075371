#pragma once

#include "motion/core/math.h"

#include <optional>
#include <vector>

namespace sinew {

// What each fish knows of the rest of its school, at a cost that does not grow with the school. In each tick, `clear`
// it, `add` every fish and `sort` it. Only the constructor allocates. World space.
class Schools {
public:
    static constexpr float separationDistance = 0.7F; // Metres within which a fish steers away from a mate.

    struct Fish {
        int index = 0; // Fish are numbered in a row, so that their turns are evenly spread.
        int school = 0;
        vec3 position{0};
        vec3 velocity{0};
    };

    // The others of a fish's school. All is zero for a fish that is alone.
    struct Mates {
        vec3 toCentre{0};
        vec3 velocity{0}; // Their mean.
    };

    Schools() = default;
    Schools(size_t schoolCount, size_t maxFish);

    void clear();
    void add(const Fish& fish);
    void sort();

    // These two take a fish as it was added.
    [[nodiscard]] Mates matesOf(const Fish& fish) const;

    // The sum of the ways from each mate, of length 1 when touching and 0 at `separationDistance`. Fish in a crowd take
    // turns, so that a tick's search is bounded: the answer is nothing until this one's `tick` comes round.
    [[nodiscard]] std::optional<vec3> separation(const Fish& fish, unsigned tick) const;

private:
    struct Sums {
        glm::dvec3 position{0};
        glm::dvec3 velocity{0};
        int count = 0;
    };
    struct Entry {
        vec3 position{0};
        int school = 0;
        int index = 0;
        unsigned cell = 0;
    };

    [[nodiscard]] unsigned cellOf(vec3 position) const;

    std::vector<Sums> sums;
    std::vector<Entry> added;
    std::vector<Entry> sorted;    // By cell.
    std::vector<unsigned> starts; // Where each cell begins in `sorted`.
    unsigned count = 0;
    unsigned cells = 0; // A power of two.
    unsigned side = 0;  // Cells in a row, and rows in a layer.
};

} // namespace sinew
