#include "fixtures/helpers.h"
#include "hunt/schools.h"

namespace sinew {
namespace {

// Two schools, mingled in a box that reaches `size` metres each way from `centre`.
struct MingledSchools {
    MingledSchools(int count, vec3 centre, float size, Random& random) : schools(2, count) {
        for (int index = 0; index < count; ++index) {
            const vec3 offset{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
            all.push_back({index, index % 2, centre + size * offset, random.direction()});
            schools.add(all.back());
        }
        schools.sort();
    }

    // Compares what `schools` says of a fish with a look at every other. Returns in how many of `ticks` it searched.
    int checkAgainstEveryPair(const Schools::Fish& fish, unsigned ticks) const {
        vec3 toCentre(0);
        vec3 velocity(0);
        vec3 apart(0);
        float count = 0;
        for (const Schools::Fish& mate : all) {
            if (mate.index == fish.index || mate.school != fish.school)
                continue;
            const vec3 gap = fish.position - mate.position;
            toCentre -= gap;
            velocity += mate.velocity;
            apart += glm::normalize(gap) * std::max(0.0F, 1 - glm::length(gap) / Schools::separationDistance);
            count += 1;
        }
        const Schools::Mates mates = schools.matesOf(fish);
        float worst = std::max(glm::distance(mates.toCentre, toCentre / std::max(count, 1.0F)),
                               glm::distance(mates.velocity, velocity / std::max(count, 1.0F)));
        int searches = 0;
        for (unsigned tick = 0; tick < ticks; ++tick) {
            if (const std::optional<vec3> found = schools.separation(fish, tick)) {
                worst = std::max(worst, glm::distance(*found, apart));
                ++searches;
            }
        }
        CHECK(worst < 1e-3F);
        return searches;
    }

    Schools schools;
    std::vector<Schools::Fish> all;
};

} // namespace

TEST_CASE("a fish's mates are those that a look at every other fish finds") {
    Random random{31};
    for (const int count : {1, 3, 8, 12, 60, 400}) {
        for (int trial = 0; trial < 10; ++trial) {
            const MingledSchools water(count, random.direction() * 20.0F, 0.5F * std::cbrt(static_cast<float>(count)),
                                       random);
            for (const Schools::Fish& fish : water.all)
                CHECK(water.checkAgainstEveryPair(fish, 2) == 2);
        }
    }
}

TEST_CASE("in a crush, fish take turns to search, and each has a turn") {
    Random random{32};
    const MingledSchools water(1000, vec3(0), 0.5F, random);
    for (const Schools::Fish& fish : water.all) {
        const int searches = water.checkAgainstEveryPair(fish, 32);
        CHECK((searches >= 1 && searches <= 2));
    }
}

} // namespace sinew
