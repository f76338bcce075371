#include "fixtures/helpers.h"

namespace sinew {
namespace {

vec3 creaturesMouth(const Run& run) {
    return run.world.frame.actors[1].root.point(run.world.frame.actors[1].effector);
}

// The most that the man's head moves once his fish is taken, and how far off it is three seconds after the click.
std::pair<float, float> flinchWith(const std::string& startle) {
    Run run("jetty", {startle, "strike.every=0", "pose.clip_speed=0", "life.breath=0", "character:link.weight=0"});
    run.hold(vec2(0.5F), 3);
    const vec3 calm = run.joint("head");
    float furthest = 0;
    for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        run.tick({.steering = true, .strike = tick == 0});
        furthest = std::max(furthest, calm.z - run.joint("head").z);
    }
    CHECK(run.world.frame.actors[1].hits == 1);
    return {furthest, glm::distance(run.joint("head"), calm)};
}

} // namespace

TEST_CASE("the creature keeps its head by the fish, and takes it by itself, wherever the man holds it") {
    for (const vec2 pointer : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1), vec2(0.5F)}) {
        Run run("jetty");
        run.hold(pointer, 3);
        CHECK(glm::distance(creaturesMouth(run), run.world.hunt.prey[0].position) == doctest::Approx(1).epsilon(0.2));
        run.hold(pointer, 3);
        CHECK(run.world.frame.actors[1].hits == 1);
    }
}

TEST_CASE("the man shrinks back when his fish is taken, and recovers") {
    const auto [startled, afterward] = flinchWith("prey.startle=1");
    CHECK(startled > flinchWith("prey.startle=0").first + 0.1F);
    CHECK(afterward < 0.005F);
}

TEST_CASE("the creature's body coils, lunges at the fish and settles back") {
    Run run("jetty", {"actor=creature", "pose.clip_speed=0", "life.breath=0"});
    run.hold(vec2(0.5F), 3);
    const float atEase = run.joint("chest").z;
    float least = 0;
    float most = 0;
    for (int tick = 0; tick < 4 * ticksPerSecond; ++tick) {
        run.tick({.steering = true, .strike = tick == 0});
        least = most < 0.01F ? std::min(least, run.joint("chest").z - atEase) : least;
        most = std::max(most, run.joint("chest").z - atEase);
    }
    CHECK(least < -0.1F);
    CHECK(most > 0.25F);
    CHECK(std::abs(run.joint("chest").z - atEase) < 0.001F);
}

TEST_CASE("a stance with no prey has none, and there the creature's head yields to a hand") {
    const auto mouthUnder = [](vec2 pointer) {
        Run run("jetty", {"stance=stroking"});
        run.hold({pointer.x, 1}, 1);
        run.hold(pointer, 5);
        CHECK(run.world.hunt.prey[0].mode == PreyMode::Gone);
        return creaturesMouth(run);
    };
    CHECK(glm::distance(mouthUnder({0.5F, 1}), mouthUnder({0.5F, 0})) > 0.02F);
}

} // namespace sinew
