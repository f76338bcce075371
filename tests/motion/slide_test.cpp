#include "hunt/random.h"
#include "motion/contact/slide.h"

#include <doctest/doctest.h>

namespace sinew {
namespace {

const std::array ballProbe{Capsule{vec3(0), vec3(0), 0.05F}};

Capsule randomCapsule(Random& random, float spread, float size) {
    const vec3 from = random.direction() * random.uniform(0, spread);
    return {from, from + random.direction() * random.uniform(0, size), random.uniform(0.1F, 0.4F) * size};
}

float clearance(std::span<const Capsule> probe, vec3 position, std::span<const Barrier> barriers) {
    float least = INFINITY;
    for (const Capsule& capsule : probe)
        for (const Barrier& barrier : barriers)
            least = std::min(
                least, approach({capsule.from + position, capsule.to + position, capsule.radius}, barrier.shape).gap);
    return least;
}

} // namespace

TEST_CASE("a probe that is sent anywhere among capsules ends outside them, and no further from its goal") {
    Random random{7};
    int stopped = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const std::array probe{randomCapsule(random, 0.05F, 0.15F), randomCapsule(random, 0.1F, 0.2F)};
        std::array<Barrier, 6> barriers;
        for (Barrier& barrier : barriers)
            barrier = {randomCapsule(random, 0.5F, 0.5F), random.uniform()};
        vec3 position = 2.0F * random.direction();
        for (int move = 0; move < 5; ++move) {
            const vec3 goal = random.direction() * random.uniform(0, 0.8F);
            const Slide slid = slide(probe, position, goal, barriers, 0, 1);
            REQUIRE(clearance(probe, slid.position, barriers) > -2e-3F);
            REQUIRE(glm::distance(slid.position, goal) <= glm::distance(position, goal) + 2e-3F);
            stopped += slid.held ? 1 : 0;
            position = slid.position;
        }
    }
    CHECK(stopped > 500);
}

TEST_CASE("no leap carries a probe through a thin fence") {
    std::vector<Barrier> fence;
    for (int post = -10; post <= 10; ++post)
        fence.push_back(
            {{{0.06F * static_cast<float>(post), -9, 0}, {0.06F * static_cast<float>(post), 9, 0}, 0.005F}});
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        const vec3 goal{random.uniform(-0.3F, 0.3F), random.uniform(-1, 1), random.uniform(0.1F, 50)};
        CHECK(slide(ballProbe, {random.uniform(-0.3F, 0.3F), 0, -0.5F}, goal, fence, 0, 1).position.z < -0.03F);
    }
}

TEST_CASE("a probe reaches a free goal exactly, slides on a smooth floor, and sticks within the cone of friction") {
    Barrier floor{{{0, -100, 0}, {0, -100, 0}, 100}};
    const vec3 resting{0, 0.05F, 0};
    const auto slidTo = [&](vec3 goal) { return slide(ballProbe, resting, goal, {&floor, 1}, 0, 1).position; };
    CHECK(slidTo({0.3F, 0.2F, 0.1F}) == vec3(0.3F, 0.2F, 0.1F));
    CHECK(glm::distance(slidTo({0.04F, -0.05F, 0}), {0.04F, 0.05F, 0}) < 1e-3F);
    floor.friction = 0.5F;
    CHECK(glm::distance(slidTo({0.04F, -0.05F, 0}), resting) < 1e-4F);
    CHECK(slidTo({0.08F, -0.05F, 0}).x == doctest::Approx(0.03).epsilon(0.002));
}

TEST_CASE("a probe that begins inside leaves no faster than it may") {
    const Barrier ball{{vec3(0), vec3(0), 0.3F}};
    const Slide slid = slide(ballProbe, {0.1F, 0, 0}, {0.1F, 0, 0}, {&ball, 1}, 0, 0.01F);
    CHECK(slid.position.x == doctest::Approx(0.11));
    CHECK(slid.overlap == doctest::Approx(0.24));
}

} // namespace sinew
