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

    [[nodiscard]] Schools::Mates byEveryPair(const Schools::Fish& fish) const {
        Schools::Mates mates;
        float count = 0;
        for (const Schools::Fish& mate : all) {
            if (mate.index == fish.index || mate.school != fish.school)
                continue;
            const vec3 gap = fish.position - mate.position;
            mates.toCentre -= gap;
            mates.velocity += mate.velocity;
            mates.apart += glm::normalize(gap) * std::max(0.0F, 1 - glm::length(gap) / Schools::separationDistance);
            count += 1;
        }
        return {mates.toCentre / std::max(count, 1.0F), mates.velocity / std::max(count, 1.0F), mates.apart};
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
            float worst = 0;
            for (const Schools::Fish& fish : water.all) {
                const Schools::Mates found = water.schools.matesOf(fish, 0);
                const Schools::Mates expected = water.byEveryPair(fish);
                worst = std::max({worst, glm::distance(found.toCentre, expected.toCentre),
                                  glm::distance(found.velocity, expected.velocity),
                                  glm::distance(found.apart, expected.apart)});
            }
            CHECK(worst < 1e-4F);
        }
    }
}

TEST_CASE("in a crush, the sampled separation is right on average") {
    Random random{32};
    const MingledSchools water(1000, vec3(0), 1, random);
    constexpr unsigned turns = 2000;
    for (const Schools::Fish& fish : std::span(water.all).first(10)) {
        vec3 sum(0);
        for (unsigned turn = 0; turn < turns; ++turn)
            sum += water.schools.matesOf(fish, turn).apart;
        CHECK(glm::distance(sum / static_cast<float>(turns), water.byEveryPair(fish).apart) < 0.1F);
    }
}

} // namespace sinew
