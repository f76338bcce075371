#include "fixtures/helpers.h"
#include "motion/body/hip_mass.h"

namespace sinew {
namespace {

HipParams twoHertz(float dampingRatio) {
    return {10, 10 * square(4 * pi), dampingRatio, 1, 0.5F};
}

} // namespace

// Each frame is one step of its own length, as in a game with no fixed tick. A numerical integrator would fail this.
TEST_CASE("the hip mass overshoots by the same 37.2% at any frame rate") {
    std::vector<float> afterHalfASecond;
    for (const int framesPerSecond : {30, 60, 144, 240}) {
        CAPTURE(framesPerSecond);
        HipState state{{}, true};
        float farthest = 0;
        for (int frame = 0; frame < framesPerSecond / 2; ++frame) {
            stepHipMass(twoHertz(0.3F), {0.1F, 0, 0}, vec3(0), 1.0F / static_cast<float>(framesPerSecond), state);
            farthest = std::max(farthest, state.mass.position.x);
        }
        CHECK(std::abs((farthest - 0.1F) / 0.1F - 0.372F) < 0.01F);
        afterHalfASecond.push_back(state.mass.position.x);
        CHECK(std::abs(afterHalfASecond.back() - afterHalfASecond.front()) < 1e-6F);
    }
}

TEST_CASE("one long step of the hip mass equals a fine integration, in every damping regime") {
    for (const float ratio : {0.0F, 0.3F, 1.0F, 2.5F}) {
        const HipParams params = twoHertz(ratio);
        double position = 0.2;
        double velocity = -1;
        const double damping = 2 * ratio * std::sqrt(params.stiffness * params.mass);
        for (int substep = 0; substep < 100000; ++substep) {
            velocity += (-params.stiffness * position - damping * velocity) / params.mass * 1e-6;
            position += velocity * 1e-6;
        }
        HipState state{{{0.2F, 0, 0}, {-1, 0, 0}}, true};
        stepHipMass(params, vec3(0), vec3(0), 0.1F, state);
        CHECK(std::abs(state.mass.position.x - position) < 1e-5);
        CHECK(std::abs(state.mass.velocity.x - velocity) < 1e-4);
    }
}

TEST_CASE("the hip mass trails an accelerating root by m a / k") {
    const HipParams params = twoHertz(1);
    HipState state;
    vec3 offset(0);
    for (int tick = 0; tick < 360; ++tick)
        offset = stepHipMass(params, vec3(0), {0, 0, 5}, tickSeconds, state);
    CHECK(offset.z == doctest::Approx(-params.mass * 5 / params.stiffness).epsilon(1e-4));
}

TEST_CASE("the hips never trail by more than the largest offset, and come exactly to rest") {
    HipParams params = twoHertz(0.3F);
    params.maxOffset = 0.1F;
    HipState state{{}, true};
    for (int tick = 0; tick < 1200; ++tick)
        CHECK(glm::length(stepHipMass(params, {3, 0, 0}, vec3(0), tickSeconds, state)) <= 0.100001F);
    CHECK(state.mass.position == vec3(3, 0, 0));
}

} // namespace sinew
