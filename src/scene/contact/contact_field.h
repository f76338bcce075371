#pragma once

#include "runtime/surroundings.h"
#include "scene/working_list.h"

namespace sinew {

struct Prop;
struct Scene;
struct World;

// All that can be touched in a world, and the touches on it, as the last tick left them. It is working space, which
// lasts from `gather` to `clear`.
class ContactField {
public:
    // An actor, and a body that is within its reach.
    struct Pair {
        int actor = 0;
        int body = noBody;
        int entry = 0;
    };

    // Room for a world's usual contacts, so that a tick allocates nothing.
    void reserve(const Scene& scene, const World& world);

    // The cost grows with the number of bodies, and of pairs of them that are near.
    void gather(const Scene& scene, const World& world);
    void clear();

    // Gives one actor what is near it. The lists hold until the next call.
    void surround(const Scene& scene, const World& world, int actor, Surroundings& around);

    [[nodiscard]] std::span<const Touch> touchesOn(int body) const;
    [[nodiscard]] std::span<const Pair> nearPairs() const { return pairs; }

private:
    struct Entry {
        SolidBody body;
        size_t firstSolid = 0;
        size_t solidCount = 0;
        float reach = 0; // Metres from its centre within which it may meet something. A prop has its radius.
    };

    void addActor(const Scene& scene, const World& world, int index);
    void addSolids(const Prop& prop, const World& world, Solid like);
    Entry& addEntry(int body, size_t firstSolid);
    void findPairs();

    WorkingList<Solid> solids;
    WorkingList<Entry> entries;
    WorkingList<Pair> pairs;    // Sorted by actor, and then by body.
    WorkingList<Touch> touches; // Sorted by body.
    WorkingList<SolidBody> nearBodies;
    WorkingList<Neighbour> neighbours;
};

} // namespace sinew
