#include "fixtures/neck.h"
#include "motion/neck/smooth/neck_contacts.h"

namespace sinew {
namespace {

// Of the head about its own direction, from `before` to `after`.
float rollDegrees(quat before, quat after) {
    const quat carried = rotationBetween(before * forwardAxis, after * forwardAxis) * before;
    return glm::degrees(angleBetween(carried * upAxis, after * upAxis));
}

} // namespace

TEST_CASE("roll does not build up over ten laps, and passing overhead causes no flip") {
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        TestNeck neck;
        neck.params.neck.solver = solver;
        const auto head = [&] { return neck.rig.head.rotation(neck.pose); };
        const auto follow = [&](vec3 target) {
            const quat before = head();
            neck.tick(target);
            CHECK(rollDegrees(before, head()) < 5);
        };
        const auto onCone = [](float turns) {
            return 2.6F * vec3(0.5F * std::cos(2 * pi * turns), 0.5F * std::sin(2 * pi * turns), 0.866F);
        };
        neck.hold(onCone(0), 1);
        std::vector<quat> laps;
        for (int tick = 1; tick <= 10 * 240; ++tick) {
            follow(onCone(static_cast<float>(tick % 240) / 240));
            if (tick % 240 == 0)
                laps.push_back(head());
        }
        for (const quat lap : laps)
            CHECK(rollDegrees(laps[0], lap) < 0.5F);
        for (int tick = 0; tick <= 360; ++tick) {
            const float rise = glm::radians(static_cast<float>(tick) / 3);
            follow(glm::mix(onCone(0), 2.3F * vec3(0, std::sin(rise), std::cos(rise)),
                            ease(static_cast<float>(tick) / 90)));
        }
    }
}

TEST_CASE("a straight neck bends for a target dead ahead, upward every time") {
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        for (const float distance : {2.5F, 2.7F, 2.9F}) {
            TestNeck neck;
            neck.params.neck.solver = solver;
            neck.hold({0, 0, distance}, 0.5F);
            CHECK(glm::distance(neck.tip(), vec3(0, 0, distance)) < 0.006F);
            CHECK(neck.pose.position(12).y > 0.1F);
            CHECK(std::abs(neck.pose.position(12).x) < 1e-3F);
            for (int joint = 0; joint < 20; ++joint)
                CHECK(neck.swingDegrees(joint) <= 15.01F);
        }
    }
}

TEST_CASE("out of reach, the neck points at the target, says so, and is still") {
    for (const NeckSolver solver : {NeckSolver::Smooth, NeckSolver::Classic}) {
        for (const vec3 target : {vec3(0, 1, 4.5F), vec3(4, -2, 3), vec3(-30, 9, 8)}) {
            CAPTURE(target.x);
            TestNeck neck;
            neck.params.neck.solver = solver;
            neck.hold(target, 2);
            for (int tick = 0; tick < 120; ++tick)
                CHECK(neck.stepOf(target) < 1e-5F);
            CHECK(neck.state.outOfReach);
            CHECK(glm::degrees(angleBetween(neck.tip(), target)) < 15);
            if (solver == NeckSolver::Smooth)
                CHECK(glm::degrees(angleBetween(neck.bone(19), target - neck.tip())) < 1);
            neck.hold({0.5F, 1, 2.4F}, 1);
            CHECK_FALSE(neck.state.outOfReach);
        }
    }
}

TEST_CASE("seeded necks follow a target that circles behind them, with lengths and limits kept and no jump") {
    Random random{9};
    for (int trial = 0; trial < 40; ++trial) {
        CAPTURE(trial);
        TestNeck neck(randomBones(random));
        const int bones = neck.skeleton.size() - 1;
        neck.params.neck = {NeckSolver::Smooth, std::min(random.uniform(200, 500) / static_cast<float>(bones), 120.0F),
                            0, 0};
        const float height = random.uniform(-0.3F, 0.3F) * static_cast<float>(trial % 3); // Every third is dead level.
        const auto targetAt = [&](int tick) {
            const float angle = 1.2F * static_cast<float>(tick) * tickSeconds;
            return neck.rig.length * (0.6F + 0.15F * std::sin(1.7F * angle)) *
                   glm::normalize(vec3(std::sin(angle), height, std::cos(angle)));
        };
        neck.hold(targetAt(0), 1);
        float largestStep = 0;
        float largestSwing = 0;
        float lengthError = 0;
        for (int tick = 1; tick <= 628; ++tick) { // One lap.
            largestStep = std::max(largestStep, neck.stepOf(targetAt(tick)));
            for (int bone = 0; bone < bones; ++bone) {
                largestSwing = std::max(largestSwing, neck.swingDegrees(bone));
                lengthError =
                    std::max(lengthError, std::abs(glm::length(neck.bone(bone)) /
                                                       glm::length(neck.skeleton.joints[bone + 1].rest.translation) -
                                                   1));
            }
        }
        CHECK(largestStep < 0.06F * neck.rig.length);
        CHECK(largestSwing <= 1.002F * neck.params.neck.limit);
        CHECK(lengthError < 1e-3F);
        // It has not stayed wound up: it ends where a neck that had not gone round would.
        TestNeck fresh = neck;
        fresh.state = {};
        fresh.hold(targetAt(628), 3);
        neck.hold(targetAt(628), 3);
        CHECK(glm::distance(neck.tip(), targetAt(628)) <=
              glm::distance(fresh.tip(), targetAt(628)) + 0.01F * neck.rig.length);
    }
}

TEST_CASE("no joint is faster than its speed limit, even for a target that leaps") {
    TestNeck neck;
    neck.params.smooth.jointSpeed = 120;
    Random random{2};
    vec3 target(0);
    float fastest = 0; // Degrees a tick.
    for (int tick = 0; tick < 1200; ++tick) {
        target = tick % 40 == 0 ? random.direction() * 2.5F : target;
        const PerBone<vec2> before = neck.state.smooth.swings;
        neck.tick(target);
        for (int joint = 0; joint < 20; ++joint)
            fastest = std::max(fastest, glm::degrees(glm::distance(neck.state.smooth.swings[joint], before[joint])));
    }
    CHECK(std::abs(fastest - 1) <= 0.002F); // It reaches the limit too, which a neck that stood still would not.
}

TEST_CASE("switching solver moves the neck with no jump") {
    TestNeck neck;
    const vec3 target(1.4F, 0.6F, 1.5F);
    neck.hold(target, 1);
    for (const NeckSolver solver : {NeckSolver::Classic, NeckSolver::Smooth}) {
        neck.params.neck.solver = solver;
        for (int tick = 0; tick < 120; ++tick)
            CHECK(neck.stepOf(target) < 0.06F);
        CHECK(glm::distance(neck.tip(), target) < 0.006F);
    }
}

TEST_CASE("a neck that lies over an obstacle stays out of it, reaches its target, and does not shake") {
    for (const Capsule& obstacle :
         {Capsule{{0.1F, 0.1F, 1.5F}, {0.1F, 0.1F, 1.5F}, 0.5F}, Capsule{{-3, 0.1F, 1.4F}, {3, 0.2F, 1.6F}, 0.35F}}) {
        TestNeck neck;
        neck.hold({0, 2, 1.8F}, 1);
        neck.obstacles = {obstacle};
        neck.hold({0, 2, 1.8F}, 0.5F);
        float lastStep = 0;
        for (int tick = 0; tick < 480; ++tick) {
            const float step =
                neck.stepOf(glm::mix(vec3(0, 2, 1.8F), vec3(0, -0.1F, 2.5F), ease(static_cast<float>(tick) / 120)));
            CHECK((tick < 180 ? 0 : std::abs(step - lastStep)) < 1e-4F); // It may still glide round to an easier side.
            lastStep = step;
            for (const int joint : neck.rig.joints)
                CHECK(obstacle.distance(neck.pose.position(joint)) >= neck.rig.radii[0]);
        }
        CHECK(glm::distance(neck.tip(), vec3(0, -0.1F, 2.5F)) < 0.006F);
    }
}

} // namespace sinew
