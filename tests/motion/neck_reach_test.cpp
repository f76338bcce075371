#include "fixtures/neck.h"
#include "motion/neck/chain_reach.h"
#include "motion/neck/smooth/neck_contacts.h"
#include "motion/neck/swing_limit.h"

namespace sinew {

TEST_CASE("on seeded chains smooth reaches where a known pose does, inside the limits and with no more bending") {
    Random random{5};
    int reached = 0;
    int asLittleBent = 0;
    constexpr int trials = 1000;
    for (int trial = 0; trial < trials; ++trial) {
        const TestNeck neck(randomBones(random));
        const Chain chain = chainOf(neck.rig, neck.pose);
        const float limit = std::min(random.uniform(2, 8) / static_cast<float>(chain.count), 1.5F);
        const ChainPose known = randomPose(chain, limit, random);
        const NeckProblem problem(chain, limit, 0.02F * chain.length);
        ChainPose pose;
        if (reachSmoothly(problem, {known.joints[chain.count]}, pose).hit) {
            ++reached;
            CHECK(glm::distance(pose.joints[chain.count], known.joints[chain.count]) <= reachTolerance * chain.length);
        }
        asLittleBent += problem.energy(pose.swings) <= 1.02F * problem.energy(known.swings) ? 1 : 0;
        for (int bone = 0; bone < chain.count; ++bone) {
            CHECK(glm::length(pose.swings[bone]) <= 1.001F * limit);
            CHECK(glm::distance(pose.joints[bone], pose.joints[bone + 1]) ==
                  doctest::Approx(chain.lengths[bone]).epsilon(1e-3).scale(0));
        }
    }
    CHECK(reached == trials);
    CHECK(asLittleBent >= trials * 99 / 100);
}

TEST_CASE("for a small turn, smooth bends as a cantilever does: in proportion to the distance from the tip") {
    const Chain chain = straightChain(20, 0.25F);
    ChainPose beam;
    for (int bone = 0; bone < 20; ++bone)
        beam.swings[bone].y = 0.002F * static_cast<float>(20 - bone);
    bend(chain, beam);
    ChainPose pose;
    REQUIRE(reachFromRest(chain, NeckSolver::Smooth, {}, beam.joints[20], pose).hit);
    for (int bone = 0; bone < 20; ++bone)
        CHECK(glm::distance(pose.swings[bone], beam.swings[bone]) < 0.004F);
}

TEST_CASE("pitch limits, yaw limits and stiffness each follow their curve along the neck") {
    const Chain chain = straightChain(20, 0.25F);
    const auto solved = [&](const SmoothParams& params) {
        const NeckProblem problem = makeNeckProblem(chain, params, 0.4F, std::array{0.1F});
        ChainPose pose;
        CHECK(reachSmoothly(problem, {{2.5F, 2.5F, 2.7F}}, pose).hit);
        for (int bone = 0; bone < 20; ++bone)
            CHECK(limitUse(pose.swings[bone], problem.limits[bone]) <= 1.001F);
        return pose.swings[0];
    };
    const vec2 even = solved({});
    CHECK(even.x == doctest::Approx(even.y).epsilon(0.01).scale(0));
    CHECK(glm::length(solved({.baseStiffness = 8})) < 0.8F * glm::length(even));
    const vec2 flat = solved({.basePitch = 0.05F});
    CHECK((even.x > 0.04F && flat.x <= 0.0201F && flat.y > 0.04F));
    const vec2 upright = solved({.baseYaw = 0.05F});
    CHECK((upright.y <= 0.0201F && upright.x > 0.04F));
}

TEST_CASE("either solver stretches only for a target that bending cannot reach") {
    const Chain chain = straightChain(20, 0.25F);
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        ChainPose pose;
        CHECK(reachFromRest(chain, solver, {pi, 0.15F}, {1.5F, 1, 3.5F}, pose).hit);
        CHECK(pose.stretch < 1e-3F);
        CHECK(reachFromRest(chain, solver, {pi, 0.15F}, {0, 0.5F, 5.4F}, pose).hit);
        CHECK(pose.stretch == doctest::Approx(0.085).epsilon(0.03).scale(0));
        CHECK_FALSE(reachFromRest(chain, solver, {pi, 0.15F}, {0, 0.5F, 9}, pose).hit);
        CHECK(pose.stretch == doctest::Approx(0.15));
    }
}

TEST_CASE("a target at the base, far off or not finite leaves a finite pose") {
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        for (const vec3 target :
             {vec3(0), vec3(NAN, 0, 1), vec3(0, INFINITY, 0), vec3(3e38F), vec3(0, 0, -1), vec3(1e-30F)}) {
            for (const int bones : {2, 20}) {
                TestNeck neck(std::vector<vec3>(bones, {0, 0, 0.15F}));
                ChainPose pose;
                reachFromRest(chainOf(neck.rig, neck.pose), solver, {}, target, pose);
                CHECK(isFinite(pose.joints[bones]));
                neck.params.neck.solver = solver;
                neck.hold(target, 0.5F);
                CHECK(isFinite(neck.tip()));
            }
        }
    }
}

TEST_CASE("a chain that is no chain is refused by name") {
    Skeleton skeleton = chainSkeleton({vec3(0), upAxis, vec3(0), upAxis});
    CHECK_MENTIONS(errorOf([&] { makeNeckRig(skeleton, 3, 0); }), "\"joint3\" is not an ancestor of \"joint0\"");
    CHECK_MENTIONS(errorOf([&] { makeNeckRig(skeleton, 0, 3); }), "\"joint1\" has no length");
    CHECK_MENTIONS(errorOf([&] { makeNeckRig(skeleton, 0, 1); }), "2 to 64 bones");
    CHECK_MENTIONS(errorOf([] { TestNeck neck(std::vector<vec3>(65, upAxis)); }), "has 65");
}

TEST_CASE("each of classic's steps does its own part") {
    const auto missWithout = [](bool ClassicParams::*step, vec3 target) {
        TestNeck neck;
        neck.params.neck = {NeckSolver::Classic, 180};
        if (step != nullptr)
            neck.params.classic.*step = false;
        neck.hold(target, 1);
        return glm::distance(neck.tip(), target);
    };
    const vec3 near(1, 0.5F, 1.5F);
    const vec3 far(0.5F, 0, 3.25F);
    CHECK(missWithout(nullptr, near) < 0.006F);
    CHECK(missWithout(nullptr, far) < 0.006F);
    CHECK(missWithout(&ClassicParams::curl, near) > 0.3F);
    CHECK(missWithout(&ClassicParams::tipCurl, near) > 0.3F);
    CHECK(missWithout(&ClassicParams::stretch, far) > 0.25F);
}

} // namespace sinew
