#include "fixtures/helpers.h"
#include "formats/take/take_file.h"
#include "take/resimulation.h"

namespace sinew {

TEST_CASE("the creature swims forward, turns and climbs, and stays in the water and out of the rocks") {
    Run run("creature", {"rivals.count=0"});
    const auto swimFor = [&](vec3 effort, int seconds) {
        const vec3 from = run.driven().root.translation;
        for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
            run.tick({.travel = effort});
            const vec3 place = run.driven().root.translation;
            CHECK(std::ranges::all_of(run.scene.obstacles[0],
                                      [&](const Capsule& rock) { return rock.distance(place) > 0.7F; }));
            CHECK((place.y > -3 && place.y < 13.5F && std::hypot(place.x, place.z) < 25));
        }
        return run.driven().root.translation - from;
    };
    CHECK(swimFor({0, 0, 1}, 2).z > 3.5F);
    CHECK(swimFor({1, 0, 1}, 2).x > 2);
    CHECK(swimFor({0, 1, 0}, 20).y > 10);
    swimFor({0.15F, -1, 1}, 60);
}

TEST_CASE("the neck stays out of the seabed") {
    Run run("creature", {"rivals.count=0", "camera=side"});
    for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
        run.tick({{0.5F, 0}, true, false, {0, -1, 0}});
        CHECK(run.driven().root.point(run.driven().effector).y > run.scene.spec.environment.groundHeight);
    }
}

TEST_CASE("a catch is carried in the jaws, swallowed and tallied, and a snap at nothing is a miss") {
    Run run("creature", {"rivals.count=0"});
    const int prey = run.driven().mark;
    REQUIRE(prey >= 0);
    run.tick({vec2(0.5F), true, true});
    run.hold(vec2(0.5F), 0.8F);
    CHECK(run.driven().hits == 1);
    CHECK(glm::distance(run.world.frame.props[prey].translation, run.driven().root.point(run.driven().effector)) <
          0.01F);
    run.hold(vec2(0.5F), 0.9F);
    CHECK(run.world.hunt.prey[prey].mode == PreyMode::Gone);

    run.tick({vec2(0.5F), true, true}, {{"strike.range", 0.3F}});
    run.hold(vec2(0.5F), 1);
    CHECK((run.driven().hits == 1 && run.driven().misses == 1));
}

TEST_CASE("fish flee from the head") {
    const auto ticksNearHead = [](const char* setting) {
        Run run("creature", {"rivals.count=0", setting});
        int count = 0;
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            run.tick({vec2(0.5F), true});
            for (const PreyState& fish : run.world.hunt.prey)
                count += glm::distance(fish.position, run.driven().root.point(run.driven().effector)) < 1.2F ? 1 : 0;
        }
        return count;
    };
    CHECK(4 * ticksNearHead("prey.flee_distance=3") < ticksNearHead("prey.flee_distance=0"));
}

TEST_CASE("most strikes land, fish that see one coming may get away, and those taken from behind seldom do") {
    struct Tally {
        float strikes = 0;
        float hits = 0;
        [[nodiscard]] float rate() const { return hits / strikes; }
    };
    const auto play = [](const char* setting, int chances) {
        Run run("creature", {"rivals.count=0", setting});
        std::array<Tally, 2> tallies; // From in front or the side, and from behind.
        for (int strike = 0; strike < chances; ++strike) {
            const vec2 pointer = 0.5F + 0.3F * glm::sin(vec2(1.1F, 0.7F) * static_cast<float>(strike));
            run.hold(pointer, 0.4F);
            if (run.driven().mark < 0)
                continue;
            SandboxWorld world = run.world; // The strike is made in a copy, so that the school stays whole.
            const PreyState& fish = world.hunt.prey[run.driven().mark];
            const vec3 head = run.driven().root.point(run.driven().effector);
            Tally& tally = tallies[angleBetween(fish.velocity, head - fish.position) < glm::radians(120.0F) ? 0 : 1];
            for (int tick = 0; tick == 0 || isLunging(world.frame.actors[0].phase); ++tick)
                step(run.scene, {pointer, true, tick == 0}, {}, world);
            tally.strikes += 1;
            tally.hits += static_cast<float>(world.frame.actors[0].hits);
        }
        MESSAGE(std::string(setting), ": from in front ", tallies[0].hits, " of ", tallies[0].strikes, ", from behind ",
                tallies[1].hits, " of ", tallies[1].strikes);
        return tallies;
    };
    const auto [front, behind] = play("rivals.count=0", 500);
    CHECK(front.hits + behind.hits > 0.6F * (front.strikes + behind.strikes));
    CHECK(front.rate() < 0.8F);
    CHECK(behind.rate() > front.rate() + 0.15F);
    for (const char* setting : {"prey.dart_speed=0", "prey.field_of_view=0", "prey.reaction_time=1"})
        for (const Tally& tally : play(setting, 100))
            CHECK(tally.rate() > 0.9F);
}

TEST_CASE("rivals catch fish, and snap at each other and at the player") {
    Run run("creature", {"rivals.count=8"});
    run.hold(vec2(0.5F), 40);
    int hits = 0;
    int snaps = 0;
    for (size_t rival = 1; rival <= 8; ++rival) {
        hits += run.world.frame.actors.at(rival).hits;
        snaps += run.world.frame.actors.at(rival).timesStruck;
    }
    CHECK(hits >= 10);
    CHECK(snaps >= 2);
    CHECK(run.driven().timesStruck >= 1);
    CHECK(run.driven().hits == 0);
}

TEST_CASE("a take in which rivals come and go plays and verifies") {
    const ScratchFolder folder;
    Run run("creature", {"rivals.count=5", "rivals.rest_time=0.5"});
    run.hold(vec2(0.5F), 6);
    TakeWriter writer(folder.path / "a.take", run.scene, run.world);
    const std::map<int, float> counts{{50, 50}, {61, 0}, {100, 3}};
    for (int tick = 0; tick < 200; ++tick) {
        const TickInput input{vec2(0.3F), true, tick == 20, {0.5F, 0, 1}};
        const std::vector<Setting> edits(counts.count(tick),
                                         {"rivals.count", counts.contains(tick) ? counts.at(tick) : 0});
        run.tick(input, edits);
        writer.append(input, edits, run.world.frame);
    }
    writer.finish();
    Warnings warnings;
    const Take take = readTake(folder.path / "a.take", Meshes::Skip, warnings);
    CHECK(take.size() == 200);
    CHECK(take.at(55).frame.actors.size() == 51);
    CHECK(take.at(61).frame.actors.size() == 1);
    CHECK(firstDivergence(take) == std::nullopt);
}

} // namespace sinew
