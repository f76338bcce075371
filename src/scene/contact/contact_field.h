#pragma once

#include "runtime/surroundings.h"

namespace sinew {

struct Scene;
struct World;

// All that can be touched in a world, and the touches on it, as the last tick left them. It is working space.
class ContactField {
public:
    // Room for a world's usual contacts, so that a tick allocates nothing.
    void reserve(const Scene& scene, const World& world);

    // As a tick begins. The cost grows with the number of bodies and of pairs that are near, not of all pairs.
    void gather(const Scene& scene, const World& world);
    void clear();

    // Adds what is near one actor. The lists hold until the next call.
    void surround(int actor, Surroundings& around);

    [[nodiscard]] std::span<const Touch> touchesOn(int body) const;

    // Each actor with each body that is within its reach, by index into the actors and by the body's id.
    [[nodiscard]] std::span<const std::pair<int, int>> nearPairs() const { return pairs; }
    [[nodiscard]] int idOf(int entry) const { return entries[entry].body.id; }

private:
    struct Entry {
        SolidBody body;
        size_t first = 0; // Its solids in `solids`, until that list is whole.
        size_t count = 0;
        float reach = 0; // Metres from its centre within which it may touch something; 0 for a prop.
    };

    void addBody(int id, size_t firstSolid, float margin);
    void findPairs();

    std::vector<Solid> solids;
    std::vector<Entry> entries;
    std::vector<std::pair<std::uint64_t, int>> cells; // A grid cell's key and an entry in it; sorted.
    std::vector<std::pair<int, int>> pairs;           // Sorted.
    std::vector<Touch> touches;                       // Sorted by body.
    std::vector<SolidBody> near;
};

} // namespace sinew
