#include "fixtures/helpers.h"

namespace sinew {
namespace {

struct Log {
    vec3 push(vec3 target) { return resist(rail, {0.2F, 0.8F, 0.3F}, params, target, tickSeconds, state); }

    // Returns the ticks that a sudden stroke takes to get through.
    int stroke() {
        push(vec3(0));
        int ticks = 1;
        while (push({0, 0, 1}).z < 1)
            ++ticks;
        return ticks;
    }

    Curve rail{{vec3(0), vec3(0, 0, 1)}};
    ResistanceParams params;
    ResistanceState state;
};

} // namespace

TEST_CASE("even material lets a sudden stroke through in the time that its equation gives") {
    Log log{.params = {0.5F, 1, 1, 1, 0, 0}};
    CHECK(std::abs(static_cast<float>(log.stroke()) * tickSeconds - 0.5F * std::log(0.8F / 0.2F)) < tickSeconds);
}

TEST_CASE("material wears only where it is worked, and recovers") {
    Log log;
    log.params.recovery = 0.5F;
    for (int tick = 0; tick < 240; ++tick)
        log.push({0, 0, tick % 60 == 0 ? 0 : 0.5F});
    CHECK(log.state.wear.front() > 0.1F);
    CHECK(log.state.wear.back() == 0);
    for (int tick = 0; tick < 1200; ++tick)
        log.push(vec3(0));
    CHECK(log.state.wear.front() < 0.01F);
}

TEST_CASE("sideways motion, backing out and motion away from the rail are not resisted") {
    Log log;
    log.params.strength = 3;
    log.push(vec3(0));
    for (int tick = 0; tick < 120; ++tick) { // While it is held back.
        const vec3 target(0.1F * std::sin(0.3F * static_cast<float>(tick)),
                          0.1F * std::cos(0.2F * static_cast<float>(tick)), 0.7F);
        const vec3 held = log.push(target);
        CHECK((held.x == target.x && held.y == target.y && held.z < 0.6F));
    }
    for (int tick = 0; tick < 30; ++tick) {
        const vec3 target(0, 0, 0.3F - 0.01F * static_cast<float>(tick));
        CHECK(log.push(target) == target);
    }
    for (int tick = 0; tick < 30; ++tick) {
        const vec3 target(0.31F, 0, 0.03F * static_cast<float>(tick));
        CHECK(log.push(target) == target);
    }
}

TEST_CASE("the tenth saw stroke is easier than the first, and the pull back equals a run with no strength") {
    Run saw("character", {"stance=sawing", "camera=side"});
    Run free("character", {"stance=sawing", "camera=side", "resistance.strength=0"});
    std::vector<float> lags;
    for (int stroke = 0; stroke < 10; ++stroke) {
        for (int tick = 0; tick < 120; ++tick) {
            saw.tick({{0, 0.5F}, true});
            free.tick({{0, 0.5F}, true});
            CHECK((tick < 10 || saw.driven().target == free.driven().target));
        }
        float lag = 0;
        for (int tick = 0; tick < 120; ++tick) {
            saw.tick({{1, 0.5F}, true});
            free.tick({{1, 0.5F}, true});
            lag += glm::distance(saw.driven().target, free.driven().target) * tickSeconds;
        }
        lags.push_back(lag);
    }
    CHECK(lags[0] > 0.05F);
    CHECK(lags[9] < 0.6F * lags[0]);
}

} // namespace sinew
