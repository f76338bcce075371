#include "analysis/cma.h"
#include "analysis/reach_map.h"
#include "analysis/tuner.h"
#include "fixtures/helpers.h"
#include "hunt/trials.h"
#include "sandbox/crowd.h"
#include "take/journal.h"

namespace sinew {
namespace {

TuneResult tuned(const TuneJob& job, const Run& run) {
    Progress progress;
    return tune(job, run.scene, run.world.params, progress);
}

Params withResult(const Run& run, const TuneResult& result) {
    Params params = run.world.params;
    applySettings(run.scene, result.settings(), params);
    return params;
}

std::shared_ptr<const Take> shakyTake() {
    Run run("character");
    Journal journal(builtIn("character"));
    Random random{3};
    for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        const TickInput input{wandering(tick / 4).pointer + 0.01F * vec2(random.direction()), true};
        journal.note(run.world, input, {});
        run.tick(input);
    }
    return std::make_shared<const Take>(journal.take());
}

} // namespace

TEST_CASE("the search follows a narrow, curved valley to its lowest point") {
    CmaSearch search({-1, 1, -1, 1}, 0.5, 1);
    for (int generation = 0; generation < 500; ++generation) {
        std::vector<double> scores;
        for (const CmaSearch::Point& x : search.ask()) {
            double& sum = scores.emplace_back();
            for (size_t axis = 0; axis + 1 < x.size(); ++axis)
                sum += 100 * std::pow(x[axis + 1] - x[axis] * x[axis], 2) + std::pow(1 - x[axis], 2);
        }
        search.tell(scores);
    }
    for (const double value : search.centre())
        CHECK(value == doctest::Approx(1).epsilon(1e-3));
}

TEST_CASE("the tuner recovers a hip spring from its overshoot and settling time within 5%") {
    const Run run("character");
    for (const vec2 known : {vec2(400, 0.25), vec2(2500, 0.55), vec2(6000, 0.15), vec2(800, 0.7)}) {
        const StepResponse wanted = hipStepResponse({.stiffness = known.x, .dampingRatio = known.y}, 0.04F * upAxis);
        // The textbook overshoot, of which the hips show nine tenths.
        CHECK(wanted.overshoot ==
              doctest::Approx(0.9 * std::exp(-pi * known.y / std::sqrt(1 - square(known.y)))).epsilon(0.01));
        const Params found = withResult(
            run, tuned({.goal = GoalKind::Settle, .overshoot = wanted.overshoot, .settleSeconds = wanted.settleSeconds},
                       run));
        CHECK(std::abs(found.hip.stiffness / known.x - 1) < 0.05);
        CHECK(std::abs(found.hip.dampingRatio / known.y - 1) < 0.05);
    }
}

TEST_CASE("following a shaky hand gains smoothing, the same on any number of threads") {
    const Run run("character", {"control.smoothing=0"});
    TuneJob job{.goal = GoalKind::Follow,
                .ranges = {{"control.smoothing", 0, 0.2F}, {"body.head_aim", 0, 1}},
                .take = shakyTake(),
                .threads = 1};
    const TuneResult result = tuned(job, run);
    CHECK(result.termsAfter[1].figure < result.termsBefore[1].figure);
    REQUIRE_FALSE(result.changed.empty());
    CHECK(result.changed[0].key == "control.smoothing");
    CHECK(result.changed[0].importance > 0.99);
    job.threads = 5;
    CHECK(tuned(job, run).settings() == result.settings());
    CHECK_MENTIONS(errorOf([&] { tuned({.goal = GoalKind::Follow, .take = job.take}, Run("creature")); }),
                   "another rig");
}

TEST_CASE("the tuner gives back what it was given if its range holds nothing better, or it is cancelled at once") {
    const Run run("character");
    const StepResponse now = hipStepResponse({}, 0.04F * upAxis);
    const TuneResult result = tuned({.goal = GoalKind::Settle,
                                     .ranges = {{"hip.damping_ratio", 1, 2}},
                                     .overshoot = now.overshoot,
                                     .settleSeconds = now.settleSeconds},
                                    run);
    CHECK((result.changed.empty() && result.after == result.before));
    Progress progress;
    progress.cancel();
    const TuneResult stopped = tune({.goal = GoalKind::Settle}, run.scene, run.world.params, progress);
    CHECK((stopped.cancelled && stopped.changed.empty()));
}

TEST_CASE("a reach map is reached within the neck's length, stretched just beyond, and shrinks with the limit") {
    Progress progress;
    for (const std::string solver : {"smooth", "classic"}) {
        const auto mapOf = [&](const std::string& limit) {
            const Run run("creature", {"show.map=reach", "neck.solver=" + solver, "neck.limit=" + limit});
            return makeReachMap(run.scene, run.world.params, progress);
        };
        const auto reached = [](const ReachMap& map) {
            return std::ranges::count(map.cells, ReachMap::Outcome::Reached, &ReachMap::Cell::outcome);
        };
        const ReachMap map = mapOf("20");
        const Actor& actor = builtIn("creature")->actors[0];
        const vec3 base = restPose(actor.skeleton).position(actor.chains[0].rig.joints[0]);
        for (const ReachMap::Cell& cell : map.cells) {
            const float share = glm::distance(cell.place, base) / actor.chains[0].rig.length;
            if (angleBetween(cell.place - base, forwardAxis) < 0.5F && std::abs(share - 0.8F) < 0.1F)
                CHECK(cell.outcome == ReachMap::Outcome::Reached);
            if (share > 1.03F)
                CHECK(cell.outcome != ReachMap::Outcome::Reached);
        }
        CHECK(map.farthest / actor.chains[0].rig.length == doctest::Approx(1.13).epsilon(0.02));
        CHECK(reached(mapOf("4")) < reached(map) / 2);
    }
}

TEST_CASE("the time to bite follows the strike's timing, and there is none out of range") {
    const Run run("creature", {"strike.reach_time=0.5"});
    const HuntTrials hunt(run.scene, {});
    const ActorParams params = resolvedParams(run.scene.actors[0], run.world.params);
    CHECK(hunt.secondsToBite(params, {1, 1, 5}).value_or(0) == doctest::Approx(0.52).epsilon(0.05));
    CHECK_FALSE(hunt.secondsToBite(params, {0, 0, 12}));
}

TEST_CASE("each of a crowd does what it would alone, and a tick allocates nothing") {
    Run alone("creature");
    Crowd crowd(builtIn("creature"), alone.world.params, 20, 3);
    std::vector<TickInput> inputs(20);
    size_t allocated = 0;
    for (int tick = 0; tick < 120; ++tick) {
        for (int index = 0; index < 20; ++index)
            inputs[index] = {wandering(tick + 9 * index).pointer, true, tick == 10 + index};
        const size_t before = allocationCount();
        crowd.step(inputs);
        allocated += allocationCount() - before;
        alone.tick(inputs[0]);
    }
    CHECK(allocated == 0);
    CHECK(hashOf(crowd.members()[0].frame) == hashOf(alone.world.frame));
    CHECK(hashOf(crowd.members()[19].frame) != hashOf(alone.world.frame));
}

} // namespace sinew
