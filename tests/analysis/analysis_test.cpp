#include "analysis/classic_study.h"
#include "analysis/solver_duel.h"
#include "fixtures/helpers.h"
#include "hunt/trials.h"
#include "take/channels.h"

namespace sinew {
namespace {

HuntReport hunt(const std::vector<std::string>& settings) {
    const Run run("creature", settings);
    return HuntTrials(run.scene, {}).run(resolvedParams(run.scene.actors[0], run.world.params), 100, 7);
}

} // namespace

TEST_CASE("smooth lands its hunt trials quickly, inside the limit and with no coil") {
    const HuntReport report = hunt({});
    CHECK(report.hits >= 99);
    CHECK((report.medianSeconds > 0.08F && report.medianSeconds < 0.3F));
    CHECK(report.worstBendDegrees < 20.01F);
    CHECK(report.selfIntersections == 0);
}

TEST_CASE("hunt trials show up a slow neck, and are not fooled by a wide bite") {
    CHECK(hunt({"smooth.joint_speed=10"}).hits < 30);
    CHECK(hunt({"smooth.joint_speed=10", "strike.bite_radius=0.6"}).hits == hunt({"smooth.joint_speed=10"}).hits);
    const Run run("character");
    CHECK_MENTIONS(errorOf([&] { HuntTrials(run.scene, {}); }), "no creature");
}

TEST_CASE("side by side, both solvers strike at one prey, and the world runs as it would alone") {
    Run alone("creature");
    Run watched("creature");
    SolverDuel duel(watched.scene, watched.world);
    for (int tick = 0; tick < 300; ++tick) {
        const TickInput input{vec2(0.5F), true, tick == 100};
        alone.tick(input);
        duel.stepBoth(watched.scene, input, {}, watched.world);
        if (tick == 110) {
            CHECK(duel.twinFrame(1).actors[0].mark == watched.driven().mark);
            CHECK(hashOf(duel.twinFrame(1)) != hashOf(watched.world.frame));
        }
    }
    CHECK(hashOf(watched.world.frame) == hashOf(alone.world.frame));
    CHECK((duel.scores()[0].solver == NeckSolver::Smooth && duel.scores()[1].solver == NeckSolver::Classic));
    for (const DuelScore& score : duel.scores()) {
        CHECK(score.hits + score.misses == 1);
        CHECK(score.seconds > 0.1F);
    }
}

TEST_CASE("a study of classic ends on the target, by the steps that are switched on") {
    Run run("jetty");
    const auto count = [](const ClassicStudy& study, ClassicStepKind kind) {
        return std::ranges::count(study.steps(), kind, &ClassicStep::kind);
    };
    const ClassicStudy study(run.scene, run.world, run.world.params);
    CHECK(study.steps().front().miss > 0.5F);
    CHECK(study.steps().back().miss < 0.012F);
    CHECK(count(study, ClassicStepKind::TipCurl) > 3);
    Frame frame = run.world.frame;
    study.pose(study.steps().size() - 1, frame);
    const vec3 mouth =
        poseOf(run.scene.actors[1], frame.actors[1]).position(run.scene.actors[1].chains[0].rig.joints.back());
    CHECK(glm::distance(frame.actors[1].root.point(mouth), run.world.hunt.prey[0].position) < 0.012F);

    run.world.params.classic.tipCurl = false;
    CHECK(count(ClassicStudy(run.scene, run.world, run.world.params), ClassicStepKind::TipCurl) == 0);
}

} // namespace sinew
