#include "scene/props/rigid_body.h"
#include "scene/world.h"

#include <doctest/doctest.h>

#include <random>

namespace sinew {
namespace {

const RigidShape testBall({{vec3(0), vec3(0), 0.04F}});
const RigidShape testStick({{vec3(0, -0.2F, 0), vec3(0, 0.3F, 0), 0.015F}});
const RigidShape testSaw({{vec3(0, 0, -0.65F), vec3(0, 0, 0.65F), 0.004F},
                          {vec3(0, -0.136F, -0.2F), vec3(0, -0.136F, 0.2F), 0.004F},
                          {vec3(0, -0.06F, -0.65F), vec3(0, 0.2F, -0.65F), 0.018F},
                          {vec3(0, -0.06F, 0.65F), vec3(0, 0.2F, 0.65F), 0.018F}});

// For a mass of 1.
float energyOf(const RigidShape& shape, const RigidBody& body) {
    const vec3 spin = glm::conjugate(body.place.rotation) * body.spin;
    return gravity * body.place.point(shape.centre).y + glm::dot(body.velocity, body.velocity) / 2 +
           glm::dot(spin, shape.inertia * spin) / 2;
}

float lowestPoint(const RigidShape& shape, const RigidBody& body) {
    float lowest = INFINITY;
    for (const Capsule& capsule : shape.capsules)
        for (const vec3 end : {capsule.from, capsule.to})
            lowest = std::min(lowest, body.place.point(end).y - capsule.radius);
    return lowest;
}

} // namespace

TEST_CASE("a thrown body gains no energy, stays above the ground, and comes to rest lying flat") {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    const auto anyWay = [&] { return vec3{normal(random), normal(random), normal(random)}; };
    for (int trial = 0; trial < 60; ++trial) {
        CAPTURE(trial);
        const RigidShape& shape = *std::array{&testBall, &testStick, &testSaw}[trial % 3];
        RigidBody body{{vec3(0, 1.2F, 0), fromRotationVector(anyWay())}, 1.5F * anyWay(), 2.0F * anyWay(), 0, false};
        const float thrown = energyOf(shape, body);
        float most = 0;
        float deepest = 0;
        for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
            stepBody(shape, {}, FlatGround(), body);
            most = std::max(most, energyOf(shape, body));
            deepest = std::min(deepest, lowestPoint(shape, body));
        }
        CHECK(most < 1.01F * thrown);
        CHECK(deepest > -0.01F);
        CHECK(body.asleep);
        CHECK(std::abs(lowestPoint(shape, body)) < 0.001F);
        CHECK(body.place.point(shape.centre).y < 0.041F);
    }
}

TEST_CASE("a body that is let go keeps the velocity with which it was carried") {
    RigidBody body{{vec3(0, 2, 0)}};
    carryBody(testBall, {vec3(2 * tickSeconds, 2, 0)}, body);
    for (int tick = 0; tick < ticksPerSecond / 2; ++tick)
        stepBody(testBall, {}, FlatGround(), body);
    CHECK(body.place.translation.x == doctest::Approx(1).epsilon(0.02));
    CHECK(body.place.translation.y == doctest::Approx(2 - gravity / 8).epsilon(0.03));
}

TEST_CASE("a fast ball does not pass through a thin shelf, and rests on it") {
    std::vector<Capsule> shelf;
    for (int bar = -10; bar <= 10; ++bar)
        shelf.push_back({vec3(-1, 1, 0.03 * bar), vec3(1, 1, 0.03 * bar), 0.01F});
    std::mt19937 random(2);
    std::uniform_real_distribution<float> share(0, 1);
    for (int trial = 0; trial < 20; ++trial) {
        RigidBody body{{vec3(0, 1.5F + share(random), 0)}, vec3(0, -20 * share(random), 0), vec3(0), 0, false};
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick)
            stepBody(testBall, shelf, FlatGround(), body);
        CHECK(body.asleep);
        CHECK(body.place.translation.y == doctest::Approx(1.05).epsilon(0.005));
    }
}

} // namespace sinew
