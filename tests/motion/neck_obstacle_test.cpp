#include "fixtures/neck.h"
#include "motion/neck/smooth/smooth_reach.h"

#include <utility>

namespace sinew {
namespace {

// The smooth solver alone, on 20 bones of 0.25 m along +Z.
struct BareNeck {
    explicit BareNeck(float radius = 0.18F)
        : problem(makeNeckProblem(chain, params, glm::radians(20.0F), std::array{radius})) {
        problem.maxStretch = 0.15F;
    }

    void tick(vec3 target, float dt = tickSeconds, bool urgent = false) {
        problem.obstacles = obstacles;
        problem.obstacleVelocities = velocities;
        stepSmooth(problem, params, makeNeckGoal(chain, params, target), urgent, dt, state, pose);
    }

    [[nodiscard]] vec3 tip() const { return pose.joints[chain.count]; }

    // From points along the bones, by none of the solver's own tests.
    [[nodiscard]] float depth() const {
        float deepest = -INFINITY;
        for (const Capsule& obstacle : obstacles)
            for (int bone = 0; bone < chain.count; ++bone)
                for (const float share : {0.25F, 0.5F, 0.75F, 1.0F})
                    deepest = std::max(
                        deepest, problem.radii[bone] -
                                     obstacle.distance(glm::mix(pose.joints[bone], pose.joints[bone + 1], share)));
        return deepest;
    }

    // Radians that the neck winds round an upright post, seen from above. Passing through it changes this by a whole
    // turn, and anything else that a tick can do changes it by half a turn at most.
    [[nodiscard]] float windingRound(const Capsule& post) const {
        float winding = 0;
        for (int bone = 0; bone < chain.count; ++bone)
            winding += signedAngle(across(pose.joints[bone] - post.from, upAxis),
                                   across(pose.joints[bone + 1] - post.from, upAxis), upAxis);
        return winding;
    }

    Chain chain = straightChain(20, 0.25F);
    SmoothParams params;
    NeckProblem problem;
    std::vector<Capsule> obstacles;
    std::vector<vec3> velocities;
    SmoothState state;
    ChainPose pose;
};

Capsule postAt(float x, float z, float radius) {
    return {{x, -50, z}, {x, 50, z}, radius};
}

vec3 onArc(float radians, float distance, float height) {
    return {distance * std::sin(radians), height, distance * std::cos(radians)};
}

// The greatest change of any joint's step from one tick to the next, in metres.
struct JoltMeter {
    void add(const BareNeck& neck) {
        for (int joint = 0; ticks >= 2 && joint <= neck.chain.count; ++joint)
            largest = std::max(largest, glm::length(neck.pose.joints[joint] - 2.0F * last[joint] + beforeLast[joint]));
        beforeLast = std::exchange(last, neck.pose.joints);
        ++ticks;
    }

    Vectors<maxChainBones + 1> last{};
    Vectors<maxChainBones + 1> beforeLast{};
    int ticks = 0;
    float largest = 0;
};

} // namespace

TEST_CASE("in 1,000 sweeps past a 4 cm post at each of 30, 60 and 120 Hz, the neck never passes through it") {
    for (const int rate : {30, 60, 120}) {
        CAPTURE(rate);
        Random random{7};
        const float dt = 1 / static_cast<float>(rate);
        int through = 0;
        int touched = 0;
        float deepest = 0;
        for (int sweep = 0; sweep < 1000; ++sweep) {
            BareNeck neck(random.uniform(0.03F, 0.2F));
            const float z = random.uniform(1.5F, 3.4F);
            const float distance = random.uniform(3.6F, 5.2F);
            const float height = random.uniform(-1, 1);
            const float duration = random.uniform(0.05F, 0.4F);
            const bool postMoves = sweep % 4 == 0; // At up to 20 m/s, across a neck that holds still.
            const float from = postMoves ? 0 : -0.8F;
            reachSmoothly(neck.problem, {onArc(from, distance, height)}, neck.pose);
            neck.state.swings = neck.pose.swings;
            neck.obstacles = {postAt(postMoves ? 3 : 0.8F, z, 0.02F)};
            neck.velocities = {vec3(postMoves ? -5 / std::max(duration, 0.25F) : 0, 0, 0)};
            float winding = neck.windingRound(neck.obstacles[0]);
            float nearest = -INFINITY;
            for (float time = dt; time < duration + 0.3F; time += dt) {
                neck.obstacles[0] = postAt(neck.obstacles[0].from.x + neck.velocities[0].x * dt, z, 0.02F);
                const float swept = postMoves ? 0 : 2 * std::min(time / duration, 1.0F);
                neck.tick(onArc(from + swept, distance, height), dt, sweep % 2 == 1);
                const float before = std::exchange(winding, neck.windingRound(neck.obstacles[0]));
                through += std::abs(winding - before) > 1.3F * pi ? 1 : 0;
                nearest = std::max(nearest, neck.depth());
            }
            touched += nearest > -0.1F ? 1 : 0;
            deepest = std::max(deepest, nearest);
        }
        CHECK(through == 0);
        CHECK(deepest < 0.01F);
        CHECK(touched > 500);
    }
}

TEST_CASE("a neck that is hooked round a post draws back, passes before it and reaches, with no jolt") {
    Random random{3};
    for (int trial = 0; trial < 12; ++trial) {
        CAPTURE(trial);
        BareNeck neck;
        const float height = random.uniform(-1, 1);
        const float z = random.uniform(2.2F, 3.2F);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            neck.tick(onArc(-0.7F, 4.4F, height));
        neck.obstacles = {postAt(0, z, random.uniform(0.02F, 0.2F))};
        const float winding = neck.windingRound(neck.obstacles[0]);
        JoltMeter jolts;
        float nearestToBase = INFINITY;
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            neck.tick(onArc(-0.7F + 1.7F * ease(static_cast<float>(tick) * tickSeconds), 4.4F, height));
            jolts.add(neck);
            nearestToBase = std::min(nearestToBase, glm::length(across(neck.tip(), upAxis)));
            REQUIRE(neck.depth() < 0.005F);
        }
        CHECK(glm::distance(neck.tip(), onArc(1, 4.4F, height)) < 0.01F);
        CHECK(winding * neck.windingRound(neck.obstacles[0]) < 0);
        CHECK(nearestToBase < z + 0.3F);
        CHECK(jolts.largest < 0.025F);
    }
}

TEST_CASE("pressed onto a bed of 400 pebbles, the neck stays out of them and slides along") {
    Random random{5};
    BareNeck neck;
    for (int count = 0; count < 400; ++count) {
        const vec3 centre{random.uniform(-3, 3), random.uniform(-0.75F, -0.7F), random.uniform(1, 5)};
        neck.obstacles.push_back({centre, centre, random.uniform(0.1F, 0.16F)});
    }
    float nearest = -INFINITY;
    for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
        const float time = static_cast<float>(tick) * tickSeconds;
        neck.tick(onArc(-0.4F + 0.8F * ease(time - 0.5F), 4.4F, -0.45F * ease(2 * time)));
        nearest = std::max(nearest, neck.depth());
    }
    CHECK(nearest < 0.01F);
    CHECK(nearest > -0.03F);
    CHECK(glm::distance(neck.tip(), onArc(0.4F, 4.4F, -0.45F)) < 0.3F);
}

TEST_CASE("when its limits are tightened, the neck eases back inside them") {
    BareNeck neck;
    for (int tick = 0; tick < ticksPerSecond; ++tick)
        neck.tick(onArc(1.4F, 5.3F, 1));
    std::ranges::fill(neck.problem.limits, vec2(glm::radians(1.0F)));
    neck.problem.maxStretch = 0;
    const vec3 before = neck.tip();
    for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        const ChainPose last = neck.pose;
        neck.tick(onArc(1.4F, 5.3F, 1));
        REQUIRE(largestDistance(neck.chain, last, neck.pose) < 0.12F);
    }
    CHECK(glm::distance(neck.tip(), before) > 3);
    CHECK(neck.pose.stretch == 0);
    for (const vec2 swing : std::span(neck.pose.swings).first(neck.chain.count))
        CHECK(glm::degrees(glm::length(swing)) < 1.001F);
}

TEST_CASE("while it unwinds, the neck keeps its head on a target that it has") {
    Random random{6};
    int unwindings = 0;
    for (int trial = 0; trial < 30; ++trial) {
        CAPTURE(trial);
        BareNeck neck;
        std::ranges::fill(neck.problem.limits, vec2(glm::radians(random.uniform(25, 40))));
        const float distance = random.uniform(2, 3);
        const float height = random.uniform(-1, 1);
        bool held = false;
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            const vec3 target = onArc(1.2F * static_cast<float>(tick) * tickSeconds, distance, height);
            const bool was = neck.state.unwindLeft > 0;
            neck.tick(target);
            const float miss = glm::distance(neck.tip(), target);
            if (!was) {
                held = neck.state.unwindLeft > 0 && miss < 0.02F;
                unwindings += held ? 1 : 0;
            }
            REQUIRE((!held || miss < 0.1F));
        }
    }
    CHECK(unwindings >= 10);
}

} // namespace sinew
